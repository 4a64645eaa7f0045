import { existsSync, mkdirSync, realpathSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import type { Database as Connection } from 'better-sqlite3';
import {
  sql,
  SqliteAdapter,
  SqliteDialect,
  SqliteDriver,
  type SqliteDialectConfig,
  type Dialect,
  type SqliteStatement,
} from 'kysely';
import { LRUCache } from 'lru-cache';
import { createFlusher, type Flusher } from './sqlite-flush.js';

export const PRAGMAS = [
  // A backup can read while the bot writes.
  'journal_mode = wal',
  // With the flushes of sqlite-flush.ts, a confirmed move survives a power cut.
  'synchronous = normal',
  // What a player asked to have erased is overwritten.
  'secure_delete = on',
  // 2 MB, not the driver's 16: the system has a cache of its own.
  'cache_size = -2000',
];

const UNHURRIED_MARK = '/* unhurried */';

/**
 * Ends a write that, outside a transaction, need not reach the disk before the next one does.
 * Only a power cut can lose such a write. To PostgreSQL it is a comment.
 */
export const UNHURRIED = sql.raw(UNHURRIED_MARK);

function prepare(connection: Connection, text: string, flusher: Flusher): SqliteStatement {
  const statement = connection.prepare(text);
  const isUnhurried = text.endsWith(UNHURRIED_MARK);
  function noted<Result>(result: Result): Result {
    if (!statement.readonly && (connection.inTransaction || !isUnhurried)) flusher.noteWrite();
    return result;
  }
  return {
    reader: statement.reader,
    all: (parameters) => noted(statement.all(parameters)),
    run: (parameters) => noted(statement.run(parameters)),
    iterate: (parameters) => statement.iterate(parameters),
  };
}

/** A result is held back until all that it may have seen is on the disk. Meanwhile the next query can run. */
class FlushingDriver extends SqliteDriver {
  readonly #flusher: Flusher;

  constructor(config: SqliteDialectConfig, flusher: Flusher) {
    super(config);
    this.#flusher = flusher;
  }

  override async releaseConnection(): Promise<void> {
    await Promise.all([this.#flusher.flushed(), super.releaseConnection()]);
  }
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
  // A link to the file has no log beside it.
  const flusher = createFlusher(connection.memory ? file : realpathSync(file), () => {
    if (connection.pragma('wal_checkpoint(truncate)', { simple: true }) !== 0)
      throw new Error('the log is in use, and cannot be written again');
  });
  // Kysely prepares every query anew, which costs more than running it.
  const statements = new LRUCache<string, SqliteStatement>({
    max: 200,
    memoMethod: (text) => prepare(connection, text, flusher),
  });
  const config: SqliteDialectConfig = {
    database: { prepare: (text) => statements.memo(text), close: () => connection.close() },
  };
  return Object.assign(new SqliteDialect(config), {
    createAdapter: () => new TransactionalAdapter(),
    createDriver: () => new FlushingDriver(config, flusher),
  });
}
