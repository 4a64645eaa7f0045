import type { Share } from '../../store/place.js';
import type { Database } from '../../store/schema.js';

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
  return seenAt ?? now;
}

/** Null if the bot has never run. If the other shares have written over every earlier record, long ago. */
async function lastSeenBeforeResharding(db: Database, count: number): Promise<number | null> {
  const rows = await db.selectFrom('uptime').selectAll().where('shard_count', '>', 0).execute();
  const earlier = rows.filter((row) => row.shard_count !== count).map((row) => row.seen_at);
  return rows.length === 0 ? null : Math.max(...earlier, 0);
}
