import type { Dependencies, Medal } from '../dependencies.js';
import { PLACE_COLUMNS, placeOf } from '../store/place.js';
import type { Database, EntrantRow, TournamentRow } from '../store/schema.js';
import { refreshTournamentCard } from './news.js';
import { markTournamentDue } from './queries.js';
import { isOpen } from './tournament.js';

/** A player's medals in one server, with their tournaments: the best first, then the latest. */
export async function medalsOf({ db }: Dependencies, userId: string, scope: string): Promise<Medal[]> {
  const rows = await db
    .selectFrom('tournament_entrants')
    .innerJoin('tournaments', 'id', 'tournament_id')
    .select(['medal', 'tournaments.name', ...PLACE_COLUMNS])
    .where((is) => is.and({ user_id: userId, scope }))
    .where('medal', 'is not', null)
    .orderBy('medal')
    .orderBy('started_at', 'desc')
    .execute();
  return rows.map((row) => ({ medal: row.medal!, name: row.name, place: placeOf(row) }));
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
export async function eraseFromTournaments({ db, now }: Dependencies, userId: string): Promise<void> {
  for (const tournament of await tournamentsOf(db, userId)) {
    // The tournament's row comes first in every transaction, so that no two can wait for each other.
    await markTournamentDue(db, tournament.id, now());
    if (isOpen(tournament)) await refreshTournamentCard(db, tournament.id, now());
  }
  await db
    .updateTable('tournaments')
    .set({ organiser_id: null })
    .where('organiser_id', '=', userId)
    .execute();
  await db
    .updateTable('tournament_entrants')
    .set({ user_id: null, name: null, username: null, language: null })
    .where('user_id', '=', userId)
    .execute();
}
