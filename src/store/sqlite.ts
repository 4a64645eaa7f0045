import { existsSync, mkdirSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { SqliteAdapter, SqliteDialect, type Dialect, type SqliteStatement } from 'kysely';
import { LRUCache } from 'lru-cache';

export const PRAGMAS = [
  // A backup can read while the bot writes.
  'journal_mode = wal',
  // A confirmed move survives a power cut.
  'synchronous = full',
  // What a player asked to have erased is overwritten.
  'secure_delete = on',
  // 2 MB, not the driver's 16: the system has a cache of its own.
  'cache_size = -2000',
];

/** SQLite can roll a migration back, which Kysely does not assume; a kill must not leave half of one. */
class TransactionalAdapter extends SqliteAdapter {
  override get supportsTransactionalDdl(): boolean {
    return true;
  }
}

/** Whether the file can hold a database. SQLite silently treats a file of one byte or none as a new database. */
export function holdsData(file: string): boolean {
  return existsSync(file) && statSync(file).size > 1;
}

export async function sqliteDialect(file: string): Promise<Dialect> {
  const { default: Sqlite } = await import('better-sqlite3');
  mkdirSync(dirname(file), { recursive: true });
  // Waiting for a lock stops the whole process, and Discord allows three seconds.
  const connection = new Sqlite(file, { timeout: 200 });
  // Kysely prepares every query anew, which costs more than running it.
  const statements = new LRUCache<string, SqliteStatement>({
    max: 200,
    memoMethod: (text) => connection.prepare(text),
  });
  // SQLite rolls back by itself when the disk is full. Kysely's own rollback would then fail, and hide that error.
  const prepare = (text: string): SqliteStatement =>
    statements.memo(text === 'rollback' && !connection.inTransaction ? 'select 1' : text);
  const database = { prepare, close: () => connection.close() };
  return Object.assign(new SqliteDialect({ database }), { createAdapter: () => new TransactionalAdapter() });
}
