import type { Dependencies, Medal } from '../dependencies.js';
import { newId } from '../store/ids.js';
import { PLACE_COLUMNS, placeOf } from '../store/place.js';
import type { Database, EntrantRow, TournamentRow } from '../store/schema.js';
import { refreshNames } from './news.js';
import { markTournamentDue, tournamentById } from './queries.js';
import { personColumns } from './rows.js';
import type { MatchRecord } from './tournament.js';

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
  'id' | 'guild_id' | 'channel_id' | 'name' | 'phase' | 'pairings' | 'incidents'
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
    .select(['id', 'guild_id', 'channel_id', 'name', 'phase', 'pairings', 'incidents', 'organiser_id'])
    .where((is) => is('organiser_id', '=', userId).or('id', 'in', entered.select('tournament_id')))
    .orderBy('created_at')
    .execute();
  return rows.map(({ organiser_id: organiserId, ...row }) => ({
    ...row,
    organised: organiserId === userId,
    entry: entries.find((entry) => entry.tournament_id === row.id) ?? null,
  }));
}

/** The matches that a user has played on wood in one server. */
export async function woodRecordOf(
  { db }: Dependencies,
  userId: string,
  scope: string,
): Promise<MatchRecord> {
  const rows = await db
    .selectFrom('tournament_entrants')
    .innerJoin('tournaments', 'id', 'tournament_id')
    .select(['wood_won as won', 'wood_drawn as drawn', 'wood_lost as lost'])
    .where('user_id', '=', userId)
    .where('scope', '=', scope)
    .execute();
  const total = (key: keyof MatchRecord): number => rows.reduce((sum, row) => sum + row[key], 0);
  return { won: total('won'), drawn: total('drawn'), lost: total('lost') };
}

/** Changes who an entry names, and the messages that show the name. */
export async function rewriteEntry(
  transaction: Database,
  tournamentId: string,
  who: { guest: string } | { user_id: string },
  columns: Partial<EntrantRow>,
  now: number,
): Promise<void> {
  // The tournament's row comes first in every transaction, so that no two can wait for each other.
  await markTournamentDue(transaction, tournamentId, now);
  await transaction
    .updateTable('tournament_entrants')
    .set(columns)
    .where((is) => is.and({ tournament_id: tournamentId, ...who }))
    .execute();
  await refreshNames(transaction, (await tournamentById(transaction, tournamentId))!, now);
}

export function erasedColumns(): Partial<EntrantRow> {
  return { ...personColumns(null), guest: null, erased_as: newId() };
}

/** The referee then withdraws the nameless player from any tournament that is still open. */
export async function eraseFromTournaments({ db, now }: Dependencies, userId: string): Promise<void> {
  const columns = erasedColumns();
  for (const { id, organised } of await tournamentsOf(db, userId)) {
    if (organised)
      await db.updateTable('tournaments').set({ organiser_id: null }).where('id', '=', id).execute();
    await rewriteEntry(db, id, { user_id: userId }, columns, now());
  }
}
