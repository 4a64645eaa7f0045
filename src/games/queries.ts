import { sql, type Expression, type SelectQueryBuilder, type SqlBool } from 'kysely';
import { SIDES } from '../rules/index.js';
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
import type { Database, GameRow, Tables } from '../store/schema.js';

export function gameRowById(db: Database, id: string): Promise<GameRow | undefined> {
  return db.selectFrom('games').selectAll().where('id', '=', id).executeTakeFirst();
}

export function rematchOf(db: Database, id: string): Promise<GameRow | undefined> {
  return db.selectFrom('games').selectAll().where('rematch_of', '=', id).executeTakeFirst();
}

/** A player's live games everywhere. */
export function liveRowsOf(db: Database, userId: string): Promise<GameRow[]> {
  return db
    .selectFrom('live_seats')
    .innerJoin('games', 'games.id', 'live_seats.game_id')
    .selectAll('games')
    .where('user_id', '=', userId)
    .execute();
}

/** A channel's games include those of its public threads. */
function inChannel(channelId: string): Expression<SqlBool> {
  return sql<SqlBool>`(channel_id = ${channelId} or parent_id = ${channelId})`;
}

/** The outbox's rows for the boards of games across servers. They are how such a game is found from a place. */
export function seatScreens(db: Database): SelectQueryBuilder<Tables, 'outbox', object> {
  return db
    .selectFrom('outbox')
    .where(sql<SqlBool>`kind = 'board' and screen in ('seat south', 'seat north')`);
}

/** The live games that are shown in a server or a DM, or in one of the server's channels, newest first. */
export async function liveRowsIn(db: Database, scope: string, channelId?: string): Promise<GameRow[]> {
  const isThere = sql<SqlBool>`scope = ${scope} ${channelId === undefined ? sql`` : sql`and ${inChannel(channelId)}`}`;
  const live = db.selectFrom('games').selectAll().where('ended_at', 'is', null);
  const shared = await live.where(isThere).execute();
  const acrossServers = await live
    .where('id', 'in', seatScreens(db).select('subject_id').where(isThere))
    .execute();
  return [...shared, ...acrossServers].sort((one, other) => other.created_at - one.created_at);
}

/** The live games of a channel and its threads, newest first, but for those set aside. */
export async function watchableRowsIn(db: Database, place: Place): Promise<GameRow[]> {
  return (await liveRowsIn(db, scopeOf(place), place.channelId)).filter((row) => row.due_at !== null);
}

/** Every live game, a page at a time. */
export function liveRowsAfter(db: Database, id: string, limit: number): Promise<GameRow[]> {
  return db
    .selectFrom('games')
    .selectAll()
    .where('ended_at', 'is', null)
    .where('id', '>', id)
    .orderBy('id')
    .limit(limit)
    .execute();
}

export async function idsOfGamesSetAside(db: Database): Promise<string[]> {
  const query = db.selectFrom('games').select('id').where('ended_at', 'is', null).where('due_at', 'is', null);
  return (await query.execute()).map(({ id }) => id);
}

export function latestRowIn(db: Database, channelId: string): Promise<GameRow | undefined> {
  return db
    .selectFrom('games')
    .selectAll()
    .where('channel_id', '=', channelId)
    .orderBy('created_at', 'desc')
    .limit(1)
    .executeTakeFirst();
}

export interface GameFilter {
  readonly scope?: string;
  readonly channelId?: string;
  readonly limit?: number;
}

/** A player's finished games, newest first. */
export async function finishedRowsOf(db: Database, userId: string, filter: GameFilter): Promise<GameRow[]> {
  const { scope, channelId, limit } = filter;
  // One query a side, so that each walks its index in order and stops at the limit.
  const sides = SIDES.map((side) => {
    let query = db
      .selectFrom('games')
      .selectAll()
      .where(`${side}_id`, '=', userId)
      .where('ended_at', 'is not', null);
    if (scope) query = query.where('scope', '=', scope);
    if (channelId) query = query.where(inChannel(channelId));
    if (limit) query = query.limit(limit);
    return query.orderBy('created_at', 'desc').execute();
  });
  const rows = (await Promise.all(sides)).flat();
  return rows.sort((one, other) => other.created_at - one.created_at).slice(0, limit);
}

/** A player's games whose result could not be posted, and in which they have not acted since. */
export function untoldRowsOf(db: Database, userId: string, limit: number): Promise<GameRow[]> {
  return db
    .selectFrom('outbox')
    .innerJoin('games', 'games.id', 'outbox.subject_id')
    .selectAll('games')
    .where('state', '=', sql.lit('waiting'))
    .where('kind', '=', 'board')
    .where(
      sql<SqlBool>`(south_id = ${userId} and south_acted_at < ended_at and screen <> 'seat north'
or north_id = ${userId} and north_acted_at < ended_at and screen <> 'seat south')`,
    )
    .orderBy('ended_at', 'desc')
    .limit(limit)
    .execute();
}

/** Returns false, with the transaction to be rolled back, if a player already holds a seat in `seatsIn`. */
export async function insertGame(transaction: Database, row: GameRow, seatsIn: string): Promise<boolean> {
  const inserted = await transaction
    .insertInto('games')
    .values(row)
    .onConflict((conflict) => conflict.doNothing())
    .returning('id')
    .execute();
  if (inserted.length === 0) return false;
  // Sorted, so that two transactions cannot wait for each other.
  const userIds = [row.south_id, row.north_id].filter((id) => id !== null).sort();
  const seated = await transaction
    .insertInto('live_seats')
    .values(userIds.map((id) => ({ channel_id: seatsIn, user_id: id, game_id: row.id })))
    .onConflict((conflict) => conflict.doNothing())
    .returning('user_id')
    .execute();
  return seated.length === userIds.length;
}

/** Compare-and-swap: writes what differs, and only if nobody else has written since `before` was read. */
export async function swapGame(db: Database, before: GameRow, after: GameRow): Promise<boolean> {
  const changed = (Object.keys(after) as (keyof GameRow)[]).filter(
    (column) => before[column] !== after[column],
  );
  const changes = Object.fromEntries(changed.map((column) => [column, after[column]]));
  const { numUpdatedRows } = await db
    .updateTable('games')
    .set(changes)
    .where('id', '=', before.id)
    .where('version', '=', before.version)
    .executeTakeFirstOrThrow();
  return numUpdatedRows === 1n;
}

export async function freeSeats(db: Database, gameId: string): Promise<void> {
  await db.deleteFrom('live_seats').where('game_id', '=', gameId).execute();
}

export async function placesOfLiveGames(db: Database, region: Region): Promise<Place[]> {
  const query = db.selectFrom('games').select(PLACE_COLUMNS).distinct().where(inRegion(region));
  const seats = seatScreens(db).select(PLACE_COLUMNS).where(inRegion(region)).where('state', '<>', 'closed');
  return [...(await query.where('ended_at', 'is', null).execute()), ...(await seats.execute())].map(placeOf);
}

/** The games of a share that the referee must look at, longest waiting first. */
export function dueGameRows(db: Database, share: Share, now: number, limit: number): Promise<GameRow[]> {
  return db
    .selectFrom('games')
    .selectAll()
    .where('due_at', '<=', now)
    .where(inShare(share))
    .orderBy('due_at')
    .limit(sql.lit(limit))
    .execute();
}
