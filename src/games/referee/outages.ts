/** Nobody is charged for time in which they could not reach the bot. */
import { sql, type Expression, type SqlBool } from 'kysely';
import type { Dependencies } from '../../dependencies.js';
import { inTransaction } from '../../store/database.js';
import { bringDueRowsForward, requeue } from '../../store/outbox.js';
import { inShare, type Place, type Share } from '../../store/place.js';
import type { Database } from '../../store/schema.js';
import { DAY } from '../../time.js';
import { tryChange } from '../change.js';
import { dueAt, needsShowing, nextClock, type ClockEvent } from '../clock.js';
import { liveGamesOf } from '../find.js';
import { storedClock } from '../game-row.js';
import { sideOf, sideToMove } from '../game.js';
import type { Pace } from '../paces.js';
import { seatScreens } from '../queries.js';
import { boardOf } from '../screens.js';
import { withClock } from '../timing.js';
import { LOBBY_SCOPE } from '../venues.js';

/** A share of the games whose players can reach this process. */
export interface Connection {
  readonly share: Share;
  /** Every action sent before this has arrived, and has been looked at. */
  readonly heardAt: number;
  /** Since when its players may have been unable to reach the bot, until that time has been given back. */
  readonly silentSince: number | undefined;
  /** Its servers that are in an outage. */
  readonly unavailable: readonly string[];
}

/** All that the referee is told about the outside world. */
export interface Reach {
  connections(): Connection[];
  /** Asks for a sign of life, so that `heardAt` moves on. */
  probe(connection: Connection): void;
  /** Records that the time since its `silentSince` has been given back. */
  markTimeGivenBack(connection: Connection): void;
}

/** What is given back when nothing says how long the bot was down. */
const LONGEST_OUTAGE = 365 * DAY;
/** Processes that share games may differ by this much. A larger step back is the system clock being set. */
const CLOCK_SKEW = 5000;
/** What being told to try again costs a player. */
const TIME_TO_RETRY = 15_000;

/** Applies an event to the clocks of many games. No game is replayed, since a restart touches every one of them. */
async function applyToClocks(
  db: Database,
  games: Expression<SqlBool>,
  event: ClockEvent,
  now: number,
): Promise<void> {
  const rows = await db
    .selectFrom('games')
    .select(['id', 'pace', 'clock'])
    .where('due_at', 'is not', null)
    .where(games)
    .orderBy('id')
    .execute();
  for (const { id, pace, clock: stored } of rows) {
    let before, after;
    try {
      before = storedClock(stored);
      after = nextClock(before, event, pace as Pace, now);
    } catch {
      // The referee sets a damaged game aside when its time comes.
      continue;
    }
    if (after === before) continue;
    // A clock that has changed meanwhile belongs to a player who did reach the bot.
    const { numUpdatedRows } = await db
      .updateTable('games')
      .set({ clock: JSON.stringify(after), due_at: dueAt(after), version: sql`version + 1` })
      .where((is) => is.and({ id, clock: stored }))
      .executeTakeFirstOrThrow();
    if (numUpdatedRows > 0n && needsShowing(before, after)) await requeue(db, boardOf({ id }), now);
  }
}

/** For servers that have been in an outage for the last `lost` milliseconds. */
export function giveTimeToServers(
  { db, now }: Dependencies,
  scopes: readonly string[],
  lost: number,
): Promise<void> {
  const inServers = sql<SqlBool>`scope in (${sql.join(scopes)})`;
  const moverIsThere = seatScreens(db)
    .where(inServers)
    .select('subject_id')
    .where(sql<SqlBool>`outbox.shard_key = games.shard_key`);
  const games = sql<SqlBool>`(${inServers} or scope = ${LOBBY_SCOPE} and id in ${moverIsThere}) and ended_at is null`;
  return inTransaction(db, (transaction) =>
    applyToClocks(transaction, games, { kind: 'outage', lost }, now()),
  );
}

/** For how long no process has served a place. That time is given back only to the games that are still there when one does. */
export async function downtimeAt({ db, now }: Dependencies, { shardKey }: Place): Promise<number> {
  const rows = await db.selectFrom('uptime').selectAll().orderBy('seen_at', 'desc').execute();
  const served = rows.find(({ shard, shard_count: count }) => shardKey % count === shard);
  const lost = served ? now() - served.seen_at : 0;
  return lost > CLOCK_SKEW ? lost : 0;
}

/** For a player whose move the bot was too busy to look at. */
export async function giveTimeToRetry(deps: Dependencies, userId: string, place: Place): Promise<void> {
  for (const game of await liveGamesOf(deps, userId, place)) {
    await tryChange(deps, game, (current) =>
      sideOf(current, userId) === sideToMove(current)
        ? withClock(current, { kind: 'outage', lost: TIME_TO_RETRY }, deps.now())
        : undefined,
    );
  }
}

/**
 * Notes that a share is being served. If it last was more than `tolerance` ago, the bot was down, disconnected
 * or without its database, or the system clock has jumped; either way that time is given back.
 */
export function keepTime(
  { db }: Dependencies,
  { share, silentSince }: Connection,
  { now, tolerance }: { now: number; tolerance: number },
): Promise<void> {
  return inTransaction(db, async (transaction) => {
    const lastServed = await renewUptime(transaction, share, now);
    if (lastServed > now + CLOCK_SKEW) {
      await applyToClocks(
        transaction,
        inShare(share),
        { kind: 'system-clock-set-back', by: lastServed - now },
        now,
      );
      await bringDueRowsForward(transaction, now);
    }
    const lost = Math.min(LONGEST_OUTAGE, now - Math.min(lastServed, silentSince ?? now));
    if (lost > tolerance) await applyToClocks(transaction, inShare(share), { kind: 'outage', lost }, now);
  });
}

/**
 * Notes that a share is served now, and returns when it last was. The row stays locked to the end of the
 * transaction, so of two processes that come back together only one sees the gap.
 */
async function renewUptime(transaction: Database, { index, count }: Share, now: number): Promise<number> {
  const row = await transaction
    .insertInto('uptime')
    .values({ shard: index, shard_count: 0, seen_at: 0 })
    .onConflict((conflict) => conflict.column('shard').doUpdateSet({ shard: index }))
    .returningAll()
    .executeTakeFirstOrThrow();
  const seenAt = row.shard_count === count ? row.seen_at : await lastSeenBeforeRedividing(transaction, count);
  await transaction
    .updateTable('uptime')
    .set({ shard_count: count, seen_at: now })
    .where('shard', '=', index)
    .execute();
  return seenAt ?? now;
}

/** Null if the bot has never run. If the other shares have written over every earlier record, long ago. */
async function lastSeenBeforeRedividing(db: Database, count: number): Promise<number | null> {
  const rows = await db.selectFrom('uptime').selectAll().where('shard_count', '>', 0).execute();
  const earlier = rows.filter((row) => row.shard_count !== count).map((row) => row.seen_at);
  return rows.length === 0 ? null : Math.max(...earlier, 0);
}
