import { OPEN } from '../tournaments/queries.js';
import { inShare, type Share } from './place.js';
import type { Database } from './schema.js';

/** The servers of a share with an open tournament, or a live game that began while the bot was a member. */
export async function serversInPlay(db: Database, share: Share): Promise<string[]> {
  const rows = await db
    .selectFrom('games')
    .select('scope')
    .where('deadline', 'is not', null)
    .where('guild_id', 'is not', null)
    .where('can_post', '=', 1)
    .where(inShare(share))
    .union(db.selectFrom('tournaments').select('scope').where('phase', 'in', OPEN).where(inShare(share)))
    .execute();
  return rows.map(({ scope }) => scope);
}

/** The channels and threads of a server that hold a live game or an open tournament. */
export async function channelsInPlay(db: Database, guildId: string): Promise<string[]> {
  const rows = await db
    .selectFrom('games')
    .select('channel_id')
    .where('scope', '=', guildId)
    .where('ended_at', 'is', null)
    .union(
      db
        .selectFrom('tournaments')
        .select('channel_id')
        .where('scope', '=', guildId)
        .where('phase', 'in', OPEN),
    )
    .execute();
  return rows.map(({ channel_id: id }) => id);
}
