import type { Share } from './place.js';
import type { Database } from './schema.js';

/**
 * Notes that a share is served now, and returns when it last was. The row stays locked to the end of the
 * transaction, so of two processes that come back together only one sees the gap.
 */
export async function renewUptime(
  transaction: Database,
  { index, count }: Share,
  now: number,
): Promise<number> {
  const row = await transaction
    .insertInto('uptime')
    .values({ shard: index, shard_count: 0, seen_at: 0 })
    .onConflict((conflict) => conflict.column('shard').doUpdateSet({ shard: index }))
    .returningAll()
    .executeTakeFirstOrThrow();
  const seenAt = row.shard_count === count ? row.seen_at : await lastSeenBeforeResharding(transaction, count);
  await transaction
    .updateTable('uptime')
    .set({ shard_count: count, seen_at: now })
    .where('shard', '=', index)
    .execute();
  // With no record at all, the bot has never run here, and can have lost nobody any time.
  return seenAt ?? now;
}

async function lastSeenBeforeResharding(db: Database, count: number): Promise<number | null> {
  const { seenAt } = await db
    .selectFrom('uptime')
    .select((query) => query.fn.max<number | null>('seen_at').as('seenAt'))
    .where('shard_count', 'not in', [0, count])
    .executeTakeFirstOrThrow();
  return seenAt;
}
