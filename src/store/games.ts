import { sql } from 'kysely';
import { SIDES } from '../rules/index.js';
import type { Database, GameRow } from './schema.js';
import { UNHURRIED } from './sqlite.js';

export function gameById(db: Database, id: string): Promise<GameRow | undefined> {
  return db.selectFrom('games').selectAll().where('id', '=', id).executeTakeFirst();
}

export function rematchOf(db: Database, id: string): Promise<GameRow | undefined> {
  return db.selectFrom('games').selectAll().where('rematch_of', '=', id).executeTakeFirst();
}

/** A player's live games, in one channel (so at most one) or everywhere. */
export function liveGamesOf(db: Database, userId: string, channelId?: string): Promise<GameRow[]> {
  return db
    .selectFrom('live_seats')
    .innerJoin('games', 'games.id', 'live_seats.game_id')
    .selectAll('games')
    .where('user_id', '=', userId)
    .$if(channelId !== undefined, (query) => query.where('live_seats.channel_id', '=', channelId!))
    .execute();
}

/** The live games of a server or a DM, or of one of the server's channels, newest first. */
export function liveGamesIn(db: Database, scope: string, channelId?: string): Promise<GameRow[]> {
  return db
    .selectFrom('games')
    .selectAll()
    .where('scope', '=', scope)
    .where('ended_at', 'is', null)
    .$if(channelId !== undefined, (query) => query.where('channel_id', '=', channelId!))
    .orderBy('created_at', 'desc')
    .execute();
}

export function latestGameIn(db: Database, channelId: string): Promise<GameRow | undefined> {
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
  /** Only those whose end could not be shown, and that the player has not been told of since. */
  readonly unshown?: boolean;
  readonly limit?: number;
}

/** A player's finished games, newest first. */
export async function finishedGamesOf(db: Database, userId: string, filter: GameFilter): Promise<GameRow[]> {
  const { scope, channelId, unshown, limit } = filter;
  // One query a side, so that each walks its index in order and stops at the limit.
  const sides = SIDES.map((side) => {
    let query = db
      .selectFrom('games')
      .selectAll()
      .where(`${side}_id`, '=', userId)
      .where('ended_at', 'is not', null);
    if (scope) query = query.where('scope', '=', scope);
    if (channelId) query = query.where('channel_id', '=', channelId);
    if (unshown) query = query.where('owed', 'is not', null).whereRef(`${side}_acted_at`, '<', 'ended_at');
    if (limit) query = query.limit(limit);
    return query.orderBy('created_at', 'desc').execute();
  });
  const rows = (await Promise.all(sides)).flat();
  return rows.sort((one, other) => other.created_at - one.created_at).slice(0, limit);
}

/**
 * A game whose board could not be posted unprompted: one of this channel, or a finished one of this
 * server or DM in which the user has not acted since it ended.
 */
export function strandedGame(
  db: Database,
  { scope, channelId, userId }: { scope: string; channelId: string; userId: string },
): Promise<GameRow | undefined> {
  return (
    db
      .selectFrom('games')
      .selectAll()
      .where('scope', '=', scope)
      .where('owed', 'is not', null)
      .where('due_at', 'is', null)
      .where((is) =>
        is.or([
          is('channel_id', '=', channelId),
          ...SIDES.map((side) =>
            is(`${side}_id`, '=', userId).and(`${side}_acted_at`, '<', is.ref('ended_at')),
          ),
        ]),
      )
      // Every interaction asks this, and SQLite would plan it afresh for each bound limit.
      .limit(sql.lit(1))
      .executeTakeFirst()
  );
}

/** Returns false, with the transaction to be rolled back, if a player already has a game there. */
export async function insertGame(transaction: Database, row: GameRow): Promise<boolean> {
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
    .values(userIds.map((id) => ({ channel_id: row.channel_id, user_id: id, game_id: row.id })))
    .onConflict((conflict) => conflict.doNothing())
    .returning('user_id')
    .execute();
  return seated.length === userIds.length;
}

/** Compare-and-swap: writes what differs, and only if nobody else has written since `before` was read. */
export async function swapGame(db: Database, before: GameRow, after: GameRow): Promise<boolean> {
  const changes = Object.entries(after).filter(
    ([column, value]) => before[column as keyof GameRow] !== value,
  );
  const { numUpdatedRows } = await db
    .updateTable('games')
    .set(Object.fromEntries(changes))
    .where('id', '=', before.id)
    .where('version', '=', before.version)
    // If the note that a board was shown is lost, the board is only shown again.
    .$if(before.owed !== null && after.owed === null, (query) => query.modifyEnd(UNHURRIED))
    .executeTakeFirstOrThrow();
  return numUpdatedRows === 1n;
}

export async function freeSeats(db: Database, gameId: string): Promise<void> {
  await db.deleteFrom('live_seats').where('game_id', '=', gameId).execute();
}
