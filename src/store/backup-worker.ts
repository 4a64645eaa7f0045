/** A thread that makes one backup. SQLite blocks the thread that calls it, and players must not wait. */
import { workerData } from 'node:worker_threads';
import { backUpSqlite } from './backups.js';

const { source, target } = workerData as { source: string; target: string };
try {
  backUpSqlite(source, target);
} catch (error) {
  // The driver's own kind of error loses its message on the way to the main thread.
  throw new Error((error as Error).message, { cause: error });
}
