/**
 * Left to SQLite, each wait for the disk would stop the whole process. So a commit only writes to its log, which is
 * flushed here, off the main thread. Writes that come during one flush share the next.
 */
import { closeSync, existsSync, fdatasync, openSync } from 'node:fs';

export interface Flusher {
  noteWrite(): void;
  /** Resolves once every write noted so far is on the disk. */
  flushed(): Promise<void>;
}

async function flush(log: string): Promise<void> {
  // A database without a log is flushed by SQLite.
  if (!existsSync(log)) return;
  // Closing a file drops the process's locks on it, but SQLite holds none on this one.
  const file = openSync(log, 'r+');
  const error = await new Promise<Error | null>((resolve) => fdatasync(file, resolve));
  closeSync(file);
  if (error) throw error;
}

/** `emptyLog` copies the log into the database, which it flushes, or throws. */
export function createFlusher(databaseFile: string, emptyLog: () => void): Flusher {
  let latest = Promise.resolve();
  let isQueued = false;
  let hasWrites = false;
  let hasFailed = false;

  async function start(): Promise<void> {
    isQueued = false;
    try {
      // After a failure Linux takes those pages for written, so only writing them again makes them safe.
      if (hasFailed) emptyLog();
      await flush(`${databaseFile}-wal`);
      hasFailed = false;
    } catch (error) {
      hasWrites = hasFailed = true;
      throw error;
    }
  }

  return {
    noteWrite: () => void (hasWrites = true),
    flushed() {
      if (hasWrites && !isQueued) [latest, isQueued] = [latest.then(start, start), true];
      hasWrites = false;
      return latest;
    },
  };
}
