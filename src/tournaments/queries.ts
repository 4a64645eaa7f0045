import { sql, type SelectQueryBuilder } from 'kysely';
import {
  inRegion,
  inShare,
  PLACE_COLUMNS,
  placeOf,
  scopeOf,
  type Place,
  type Region,
  type Share,
} from '../store/place.js';
import type { Database, EntrantRow, GameOutcome, GameRow, Tables, TournamentRow } from '../store/schema.js';
import { tournamentOf, type TournamentRows } from './rows.js';
import type { Tournament } from './tournament.js';

const OVER = ['finished', 'cancelled'] as const;

/** Reads a tournament as it stood at one moment. Every write raises the version, so a write between these reads is noticed. */
export async function tournamentById(db: Database, id: string): Promise<Tournament | undefined> {
  const row = await db.selectFrom('tournaments').selectAll().where('id', '=', id).executeTakeFirst();
  if (!row) return undefined;
  const entrants = db.selectFrom('tournament_entrants').selectAll().where('tournament_id', '=', id);
  const games = db
    .selectFrom('tournament_games')
    .leftJoin('games', 'games.id', 'game_id')
    .selectAll('tournament_games')
    .select(['created_at', 'ended_at'])
    .select(sql<number | null>`case when pending is not null then 1 else length(turns) end`.as('has_moves'))
    .where('tournament_id', '=', id);
  const rows = {
    row,
    entrants: await entrants.orderBy('seed').execute(),
    games: await games.orderBy('number').execute(),
  };
  const latest = await db.selectFrom('tournaments').select('version').where('id', '=', id).executeTakeFirst();
  return latest?.version === row.version ? tournamentOf(rows) : tournamentById(db, id);
}

/** The tournaments of a channel, the latest first. A thread also has those of its channel. */
function rowsIn(db: Database, place: Place): SelectQueryBuilder<Tables, 'tournaments', object> {
  return db
    .selectFrom('tournaments')
    .where('scope', '=', scopeOf(place))
    .where('channel_id', 'in', [place.channelId, place.parentId ?? place.channelId])
    .orderBy((is) => is('channel_id', '=', place.channelId), 'desc')
    .orderBy('created_at', 'desc');
}

export function openRowsIn(
  db: Database,
  place: Place,
): Promise<Pick<TournamentRow, 'id' | 'channel_id' | 'weekly' | 'season'>[]> {
  return rowsIn(db, place)
    .select(['id', 'channel_id', 'weekly', 'season'])
    .where('phase', 'not in', OVER)
    .execute();
}

export async function openTournamentsIn(db: Database, place: Place): Promise<Tournament[]> {
  const tournaments = [];
  for (const { id } of await openRowsIn(db, place)) tournaments.push((await tournamentById(db, id))!);
  return tournaments;
}

/** The latest that is over. One that was played comes before any that never started. */
export async function lastTournamentIn(db: Database, place: Place): Promise<Tournament | undefined> {
  const row = await rowsIn(db, place)
    .select('id')
    .where('phase', 'in', OVER)
    .clearOrderBy()
    .orderBy(sql`coalesce(started_at, 0)`, 'desc')
    .orderBy('created_at', 'desc')
    .limit(1)
    .executeTakeFirst();
  return row && tournamentById(db, row.id);
}

export interface ListedTournament extends Pick<TournamentRow, 'id' | 'name' | 'phase'> {
  readonly place: Place;
  readonly at: number;
}

/** A server's tournaments, the latest first, but for those that were cancelled before they started. */
export async function listTournaments(db: Database, scope: string): Promise<ListedTournament[]> {
  const rows = await db
    .selectFrom('tournaments')
    .select(['id', 'name', 'phase', ...PLACE_COLUMNS])
    .select(sql<number>`coalesce(started_at, starts_at, created_at)`.as('at'))
    .where('scope', '=', scope)
    .where((is) => is('started_at', 'is not', null).or('phase', 'not in', OVER))
    .orderBy('at', 'desc')
    .execute();
  return rows.map((row) => ({
    id: row.id,
    name: row.name,
    phase: row.phase,
    place: placeOf(row),
    at: row.at,
  }));
}

export async function isMatchThread(db: Database, place: Place): Promise<boolean> {
  if (place.parentId === null) return false;
  const game = await db
    .selectFrom('games')
    .select('id')
    .where((is) => is.and({ scope: scopeOf(place), channel_id: place.channelId, thread: 'opened' }))
    .where('tournament_match', 'is not', null)
    .executeTakeFirst();
  return game !== undefined;
}

/** A line for each open tournament that cannot be read. */
export async function findDamagedTournaments(db: Database): Promise<string[]> {
  const lines = [];
  for (const id of await openTournamentIds(db)) {
    const { damage, place } = (await tournamentById(db, id))!;
    const advice = 'Its data is kept, and its organiser can close it with /mraha tournament cancel';
    if (damage)
      lines.push(`tournament ${id}, in channel ${place.channelId}, cannot be read (${damage}). ${advice}`);
  }
  return lines;
}

/** Longest waiting first. */
export async function dueTournamentIds(
  db: Database,
  share: Share,
  now: number,
  limit: number,
): Promise<string[]> {
  const rows = await db
    .selectFrom('tournaments')
    .select('id')
    .where('due_at', '<=', now)
    .where(inShare(share))
    .orderBy('due_at')
    .limit(sql.lit(limit))
    .execute();
  return rows.map(({ id }) => id);
}

/** Returns false if its channel already has one open. */
export async function insertTournament(db: Database, row: TournamentRow): Promise<boolean> {
  const inserted = db
    .insertInto('tournaments')
    .values(row)
    .onConflict((conflict) => conflict.doNothing());
  return (await inserted.returning('id').execute()).length > 0;
}

/** Compare-and-swap: false, with nothing written, if anyone else has written since `before` was read. */
export async function swapTournament(
  transaction: Database,
  before: TournamentRows,
  after: TournamentRows,
): Promise<boolean> {
  const { id, version } = before.row;
  // Only the changed columns are written, so a damaged tournament keeps its data.
  const changes = Object.entries(after.row).filter(
    ([column, value]) => value !== before.row[column as keyof TournamentRow],
  );
  const { numUpdatedRows } = await transaction
    .updateTable('tournaments')
    .set(Object.fromEntries(changes))
    .where((is) => is.and({ id, version }))
    .executeTakeFirstOrThrow();
  if (numUpdatedRows === 0n) return false;
  const isSame = (entrant: EntrantRow, others: readonly EntrantRow[]): boolean =>
    JSON.stringify(entrant) === JSON.stringify(others[entrant.seed]);
  const gone = before.entrants.filter((entrant) => !isSame(entrant, after.entrants)).map(({ seed }) => seed);
  const come = after.entrants.filter((entrant) => !isSame(entrant, before.entrants));
  if (gone.length > 0)
    await transaction
      .deleteFrom('tournament_entrants')
      .where('tournament_id', '=', id)
      .where('seed', 'in', gone)
      .execute();
  if (come.length > 0) await transaction.insertInto('tournament_entrants').values(come).execute();
  const begun = after.games.slice(before.games.length);
  if (begun.length > 0) await transaction.insertInto('tournament_games').values(begun).execute();
  return true;
}

/** Asks the referee to look at a tournament from `dueAt`, and fails any swap that is under way. */
export async function markTournamentDue(db: Database, id: string, dueAt: number): Promise<void> {
  await db
    .updateTable('tournaments')
    .set({ due_at: dueAt, version: sql`version + 1` })
    .where('id', '=', id)
    .execute();
}

/** The open tournaments: all, or those of a server, or those of one channel and its threads. */
export async function openTournamentIds(db: Database, scope?: string, channelId?: string): Promise<string[]> {
  const rows = await db
    .selectFrom('tournaments')
    .select('id')
    .$if(scope !== undefined, (query) => query.where('scope', '=', scope!))
    .where('phase', 'not in', OVER)
    .$if(channelId !== undefined, (query) =>
      query.where((is) => is.or({ channel_id: channelId, parent_id: channelId })),
    )
    .execute();
  return rows.map(({ id }) => id);
}

export async function placesOfOpenTournaments(db: Database, region: Region): Promise<Place[]> {
  const query = db.selectFrom('tournaments').select(PLACE_COLUMNS).where(inRegion(region));
  return (await query.where('phase', 'not in', OVER).execute()).map(placeOf);
}

export async function setGameOutcome(db: Database, gameId: string, outcome: GameOutcome): Promise<void> {
  await db.updateTable('tournament_games').set({ outcome }).where('game_id', '=', gameId).execute();
}

export async function tournamentIdOfGame(db: Database, gameId: string): Promise<string | undefined> {
  const query = db.selectFrom('tournament_games').select('tournament_id').where('game_id', '=', gameId);
  return (await query.executeTakeFirst())?.tournament_id;
}

/** The live games that a tournament's members are playing against people, elsewhere in its server. */
export function gamesElsewhere(
  db: Database,
  { id, place }: Tournament,
  paces: readonly string[],
): Promise<GameRow[]> {
  const members = db.selectFrom('tournament_entrants').select('user_id').where('tournament_id', '=', id);
  return db
    .selectFrom('games')
    .selectAll()
    .where('scope', '=', scopeOf(place))
    .where('ended_at', 'is', null)
    .where('computer_side', 'is', null)
    .where('pace', 'in', paces)
    .where((is) => is('south_id', 'in', members).or('north_id', 'in', members))
    .where(
      'id',
      'not in',
      db.selectFrom('tournament_games').select('game_id').where('tournament_id', '=', id),
    )
    .execute();
}
