import { sql } from 'kysely';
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
import type { Database, GameOutcome, TournamentRow } from '../store/schema.js';
import { tournamentOf, type TournamentRows } from './rows.js';
import type { Tournament } from './tournament.js';

const OPEN = ['entries', 'playing'] as const;

/** Reads a tournament as it stood at one moment. Every write raises the version, so a write between these reads is noticed. */
export async function tournamentById(db: Database, id: string): Promise<Tournament | undefined> {
  const row = await db.selectFrom('tournaments').selectAll().where('id', '=', id).executeTakeFirst();
  if (!row) return undefined;
  const entrants = db.selectFrom('tournament_entrants').selectAll().where('tournament_id', '=', id);
  const games = db.selectFrom('tournament_games').selectAll().where('tournament_id', '=', id);
  const rows = {
    row,
    entrants: await entrants.orderBy('seed').execute(),
    games: await games.orderBy('number').execute(),
  };
  const latest = await db.selectFrom('tournaments').select('version').where('id', '=', id).executeTakeFirst();
  return latest?.version === row.version ? tournamentOf(rows) : tournamentById(db, id);
}

/** The open tournament of a channel, or else its latest. A thread with none has its channel's. */
export async function tournamentIn(db: Database, place: Place): Promise<Tournament | undefined> {
  const row = await db
    .selectFrom('tournaments')
    .select('id')
    .where('scope', '=', scopeOf(place))
    .where('channel_id', 'in', [place.channelId, place.parentId ?? place.channelId])
    .orderBy((is) => is('channel_id', '=', place.channelId), 'desc')
    .orderBy((is) => is('phase', 'in', OPEN), 'desc')
    .orderBy('created_at', 'desc')
    .limit(1)
    .executeTakeFirst();
  return row && tournamentById(db, row.id);
}

/** A line for each open tournament that cannot be read. */
export async function findDamagedTournaments(db: Database): Promise<string[]> {
  const lines = [];
  for (const { id } of await db
    .selectFrom('tournaments')
    .select('id')
    .where('phase', 'not in', ['finished', 'cancelled'])
    .execute()) {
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
  if (JSON.stringify(before.entrants) !== JSON.stringify(after.entrants)) {
    await transaction.deleteFrom('tournament_entrants').where('tournament_id', '=', id).execute();
    if (after.entrants.length > 0)
      await transaction.insertInto('tournament_entrants').values(after.entrants).execute();
  }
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

/** Cancels the open tournaments of a server, or of one channel and its threads, that the bot cannot reach. */
export async function cancelTournamentsIn(db: Database, scope: string, channelId?: string): Promise<void> {
  await db
    .updateTable('tournaments')
    .set({ phase: 'cancelled', cancellation: 'channel-gone', due_at: 0, version: sql`version + 1` })
    .where('scope', '=', scope)
    .where('phase', 'in', OPEN)
    .$if(channelId !== undefined, (query) =>
      query.where((is) => is.or({ channel_id: channelId, parent_id: channelId })),
    )
    .execute();
}

export async function placesOfOpenTournaments(db: Database, region: Region): Promise<Place[]> {
  const query = db.selectFrom('tournaments').select(PLACE_COLUMNS).where(inRegion(region));
  return (await query.where('phase', 'in', OPEN).execute()).map(placeOf);
}

export async function setGameOutcome(db: Database, gameId: string, outcome: GameOutcome): Promise<void> {
  await db.updateTable('tournament_games').set({ outcome }).where('game_id', '=', gameId).execute();
}

export async function tournamentIdOfGame(db: Database, gameId: string): Promise<string | undefined> {
  const query = db.selectFrom('tournament_games').select('tournament_id').where('game_id', '=', gameId);
  return (await query.executeTakeFirst())?.tournament_id;
}

/** The users of a server who are playing someone at one of these paces, outside this tournament. */
export async function usersPlayingElsewhere(
  db: Database,
  { scope, tournamentId, paces }: { scope: string; tournamentId: string; paces: readonly string[] },
): Promise<string[]> {
  const rows = await db
    .selectFrom('games')
    .leftJoin('tournament_games', 'game_id', 'games.id')
    .select(['south_id', 'north_id'])
    .where('scope', '=', scope)
    .where('ended_at', 'is', null)
    .where('due_at', 'is not', null)
    .where('computer_side', 'is', null)
    .where('pace', 'in', paces)
    .where((is) => is('tournament_id', 'is', null).or('tournament_id', '<>', tournamentId))
    .execute();
  return rows.flatMap((row) => [row.south_id, row.north_id]).filter((id) => id !== null);
}
