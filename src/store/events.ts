import { withoutFlush } from './database.js';
import type { Database } from './schema.js';

/** An event can be delivered twice, or to two processes. Only the first caller with its id gets true. */
export async function isFirstDelivery(db: Database, id: string, now: number): Promise<boolean> {
  const { numInsertedOrUpdatedRows } = await withoutFlush(db, (connection) =>
    connection
      .insertInto('events')
      .values({ id, created_at: now })
      .onConflict((conflict) => conflict.doNothing())
      .executeTakeFirstOrThrow(),
  );
  return numInsertedOrUpdatedRows === 1n;
}
