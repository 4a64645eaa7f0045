import { compiledOnce } from './compiled-once.js';
import type { Database } from './schema.js';
import { UNHURRIED } from './sqlite.js';

const insertEvent = compiledOnce((db, row: { id: string; created_at: number }) =>
  db
    .insertInto('events')
    .values(row)
    .onConflict((conflict) => conflict.doNothing())
    // Whatever the event changes takes this to the disk with it.
    .modifyEnd(UNHURRIED),
);

/** An event can be delivered twice, or to two processes. Only the first caller with its id gets true. */
export async function isFirstDelivery(db: Database, id: string, now: number): Promise<boolean> {
  return (await insertEvent(db, { id, created_at: now })).numAffectedRows === 1n;
}
