import { inShare, type Share } from './place.js';
import type { Database } from './schema.js';

/** The servers of a share with a live game that began while the bot was a member. */
export async function serversInPlay(db: Database, share: Share): Promise<string[]> {
  const rows = await db
    .selectFrom('games')
    .select('scope')
    .distinct()
    .where('deadline', 'is not', null)
    .where('guild_id', 'is not', null)
    .where('can_post', '=', 1)
    .where(inShare(share))
    .execute();
  return rows.map(({ scope }) => scope);
}

/** The channels and threads of a server that hold a live game. */
export async function channelsInPlay(db: Database, guildId: string): Promise<string[]> {
  const rows = await db
    .selectFrom('games')
    .select('channel_id')
    .distinct()
    .where('scope', '=', guildId)
    .where('ended_at', 'is', null)
    .execute();
  return rows.map(({ channel_id: id }) => id);
}
