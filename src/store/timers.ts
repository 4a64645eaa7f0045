import { sql, type Expression, type SqlBool } from 'kysely';
import type { Database, GameRow } from './schema.js';
import { UNHURRIED } from './sqlite.js';

/** Some of the shards that Discord's servers are divided between. */
export interface Shards {
  readonly ids: readonly number[];
  readonly count: number;
}

/** The games of some shards, or of one server. */
export type Served = { readonly shards: Shards } | { readonly scope: string };

function servedBy({ ids, count }: Shards): Expression<SqlBool> {
  return sql<SqlBool>`shard_key % ${sql.lit(count)} in (${sql.join(ids.map((id) => sql.lit(id)))})`;
}

/** The games of these shards in which one of the three times has come, longest waiting first. */
export function gamesPast(
  db: Database,
  time: 'deadline' | 'remind_at' | 'due_at',
  { now, shards, limit }: { now: number; shards: Shards; limit: number },
): Promise<GameRow[]> {
  return db
    .selectFrom('games')
    .selectAll()
    .where(time, '<=', now)
    .where(servedBy(shards))
    .orderBy(time)
    .limit(limit)
    .execute();
}

/** Moves the deadlines and reminders of one pace later by `delay`, but no deadline beyond `latest`. */
export async function delayClocks(
  db: Database,
  games: Served,
  { pace, delay, latest }: { pace: string; delay: number; latest: number },
): Promise<void> {
  const shift = sql<number>`case when deadline + ${delay} > ${latest} then ${latest} - deadline else ${delay} end`;
  await db
    .updateTable('games')
    .set({
      deadline: sql`deadline + ${shift}`,
      remind_at: sql`remind_at + ${shift}`,
      version: sql`version + 1`,
    })
    .where('deadline', 'is not', null)
    .where('clock_running', '=', 1)
    .where('pace', '=', pace)
    .where((is) => ('scope' in games ? is('scope', '=', games.scope) : servedBy(games.shards)))
    .execute();
}

/**
 * Notes that a shard is connected now, and returns when it last was. The row stays locked to the end of
 * the transaction, so of two processes that come back together only one sees the gap.
 */
export async function renewUptime(
  transaction: Database,
  shard: number,
  count: number,
  now: number,
): Promise<number> {
  const row = await transaction
    .insertInto('uptime')
    .values({ shard, shard_count: 0, seen_at: 0 })
    .onConflict((conflict) => conflict.column('shard').doUpdateSet({ shard }))
    .returningAll()
    .executeTakeFirstOrThrow();
  const seenAt = row.shard_count === count ? row.seen_at : await lastSeenBeforeResharding(transaction, count);
  await transaction
    .updateTable('uptime')
    .set({ shard_count: count, seen_at: Math.max(now, row.seen_at) })
    .where('shard', '=', shard)
    .execute();
  // With no record at all, nothing says the bot was up: the longest delay restarts the clocks.
  return seenAt ?? 0;
}

async function lastSeenBeforeResharding(db: Database, count: number): Promise<number | null> {
  const { seenAt } = await db
    .selectFrom('uptime')
    .select((query) => query.fn.max<number | null>('seen_at').as('seenAt'))
    .where('shard_count', '<>', count)
    .executeTakeFirstOrThrow();
  return seenAt;
}

/** True for the first caller with this id, in whichever process. */
export async function insertEvent(db: Database, id: string, now: number): Promise<boolean> {
  const { numInsertedOrUpdatedRows } = await db
    .insertInto('events')
    .values({ id, created_at: now })
    .onConflict((conflict) => conflict.doNothing())
    // Whatever the event changes takes this to the disk with it.
    .modifyEnd(UNHURRIED)
    .executeTakeFirstOrThrow();
  return numInsertedOrUpdatedRows === 1n;
}

export async function deleteOlder(
  db: Database,
  table: 'events' | 'challenges' | 'reviews',
  time: number,
): Promise<void> {
  await db.deleteFrom(table).where('created_at', '<=', time).execute();
}
