import { existsSync, mkdirSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import type { Database as Connection } from 'better-sqlite3';
import { sql, SqliteAdapter, SqliteDialect, type Dialect, type SqliteStatement } from 'kysely';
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

const UNHURRIED_MARK = '/* unhurried */';

/**
 * Ends a write that, outside a transaction, need not reach the disk before the next one does. Waiting for
 * the disk stops the whole process. Only a power cut can lose such a write. To PostgreSQL it is a comment.
 */
export const UNHURRIED = sql.raw(UNHURRIED_MARK);

function prepare(connection: Connection, text: string): SqliteStatement {
  const statement: SqliteStatement = connection.prepare(text);
  if (!text.endsWith(UNHURRIED_MARK)) return statement;
  const run = statement.run.bind(statement);
  statement.run = (parameters) => {
    if (connection.inTransaction) return run(parameters);
    connection.exec('pragma synchronous = normal');
    try {
      return run(parameters);
    } finally {
      connection.exec('pragma synchronous = full');
    }
  };
  return statement;
}

/** SQLite can roll a migration back, which Kysely does not assume; a kill must not leave half of one. */
class TransactionalAdapter extends SqliteAdapter {
  override get supportsTransactionalDdl(): boolean {
    return true;
  }
}

/** SQLite takes a file of one byte or none for a new database, without a word. */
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
    memoMethod: (text) => prepare(connection, text),
  });
  const dialect = new SqliteDialect({
    database: { prepare: (text) => statements.memo(text), close: () => connection.close() },
  });
  return Object.assign(dialect, { createAdapter: () => new TransactionalAdapter() });
}
