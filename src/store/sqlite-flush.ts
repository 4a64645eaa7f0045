/**
 * Left to SQLite, each wait for the disk would stop the whole process. So it only writes to its log, and the log is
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

export function createFlusher(databaseFile: string): Flusher {
  let latest = Promise.resolve();
  let isQueued = false;
  let hasWrites = false;

  function start(): Promise<void> {
    isQueued = false;
    return flush(`${databaseFile}-wal`).catch((error: unknown) => {
      hasWrites = true;
      throw error;
    });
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
