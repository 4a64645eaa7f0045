import type { Database } from './schema.js';
import { UNHURRIED } from './sqlite.js';

/** An event can be delivered twice, or to two processes. Only the first caller with its id gets true. */
export async function isFirstDelivery(db: Database, id: string, now: number): Promise<boolean> {
  const { numInsertedOrUpdatedRows } = await db
    .insertInto('events')
    .values({ id, created_at: now })
    .onConflict((conflict) => conflict.doNothing())
    // Whatever the event changes takes this to the disk with it.
    .modifyEnd(UNHURRIED)
    .executeTakeFirstOrThrow();
  return numInsertedOrUpdatedRows === 1n;
}
