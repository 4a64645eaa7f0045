import { sql } from 'kysely';
import type { Dependencies } from '../dependencies.js';
import { requeue } from '../store/outbox.js';
import type { Database, EntrantRow, TournamentRow } from '../store/schema.js';
import { isOpen } from './tournament.js';

/** A player's medals in one server, with their tournaments: the best first, then the latest. */
export function medalsOf(
  db: Database,
  userId: string,
  scope: string,
): Promise<(TournamentRow & { medal: number })[]> {
  return db
    .selectFrom('tournament_entrants')
    .innerJoin('tournaments', 'id', 'tournament_id')
    .selectAll('tournaments')
    .select('medal')
    .where('user_id', '=', userId)
    .where('scope', '=', scope)
    .where('medal', 'is not', null)
    .orderBy('medal')
    .orderBy('started_at', 'desc')
    .$narrowType<{ medal: number }>()
    .execute();
}

export interface OwnTournament extends Pick<
  TournamentRow,
  'id' | 'guild_id' | 'channel_id' | 'name' | 'phase' | 'incidents'
> {
  readonly organised: boolean;
  readonly entry: EntrantRow | null;
}

/** The tournaments that a user has created or entered, oldest first. */
export async function tournamentsOf(db: Database, userId: string): Promise<OwnTournament[]> {
  const entered = db.selectFrom('tournament_entrants').where('user_id', '=', userId);
  const entries = await entered.selectAll().execute();
  const rows = await db
    .selectFrom('tournaments')
    .select(['id', 'guild_id', 'channel_id', 'name', 'phase', 'incidents', 'organiser_id'])
    .where((is) => is('organiser_id', '=', userId).or('id', 'in', entered.select('tournament_id')))
    .orderBy('created_at')
    .execute();
  return rows.map(({ organiser_id: organiserId, ...row }) => ({
    ...row,
    organised: organiserId === userId,
    entry: entries.find((entry) => entry.tournament_id === row.id) ?? null,
  }));
}

/** The referee then takes the nameless player out of any tournament that is still open. */
export async function eraseFromTournaments(
  transaction: Database,
  userId: string,
  now: number,
): Promise<void> {
  for (const { id, phase, organised } of await tournamentsOf(transaction, userId)) {
    // The tournament's row comes first in every transaction, so that no two can wait for each other.
    await transaction
      .updateTable('tournaments')
      .set({ due_at: now, version: sql`version + 1`, ...(organised && { organiser_id: null }) })
      .where('id', '=', id)
      .execute();
    if (phase === 'entries' || phase === 'playing')
      await requeue(transaction, { kind: 'tournament', id }, now);
  }
  await transaction
    .updateTable('tournament_entrants')
    .set({ user_id: null, name: null, username: null, language: null })
    .where('user_id', '=', userId)
    .execute();
}

/** How many tournaments that are still open a user has entered, in any server. */
export async function countOpenEntries({ db }: Dependencies, userId: string): Promise<number> {
  return (await tournamentsOf(db, userId)).filter((each) => each.entry && isOpen(each)).length;
}
