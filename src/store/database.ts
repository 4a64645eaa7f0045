import { accessSync, constants, existsSync, mkdirSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import {
  Kysely,
  PostgresDialect,
  sql,
  SqliteAdapter,
  SqliteDialect,
  type Dialect,
  type SqliteStatement,
} from 'kysely';
import { LRUCache } from 'lru-cache';
import { isMigrated, migrate } from './migrate.js';
import type { Database, Tables } from './schema.js';

export function isPostgresUrl(url: string): boolean {
  return /^postgres(ql)?:\/\//i.test(url);
}

/** SQLite can roll a migration back, which Kysely does not assume; a kill must not leave half of one. */
class TransactionalAdapter extends SqliteAdapter {
  override get supportsTransactionalDdl(): boolean {
    return true;
  }
}

async function sqliteDialect(file: string): Promise<Dialect> {
  const { default: Sqlite } = await import('better-sqlite3');
  mkdirSync(dirname(file), { recursive: true });
  // Waiting for a lock stops the whole process, and Discord allows three seconds.
  const database = new Sqlite(file, { timeout: 200 });
  // Kysely prepares every query anew, which costs more than running it.
  const statements = new LRUCache<string, SqliteStatement>({
    max: 200,
    memoMethod: (text) => database.prepare(text),
  });
  const dialect = new SqliteDialect({
    database: { prepare: (text) => statements.memo(text), close: () => database.close() },
  });
  return Object.assign(dialect, { createAdapter: () => new TransactionalAdapter() });
}

async function postgresDialect(url: string): Promise<Dialect> {
  const { default: pg } = await import('pg');
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, Number);
  const pool = new pg.Pool({ connectionString: url, types, connectionTimeoutMillis: 5000, keepAlive: true });
  // A restart of the server breaks every connection. The queries it fails report it; unheard, these
  // events would end the process.
  pool.on('error', () => {});
  pool.on('connect', (client) => client.on('error', () => {}));
  return new PostgresDialect({ pool });
}

async function connect(url: string): Promise<Database> {
  return new Kysely<Tables>({
    dialect: await (isPostgresUrl(url) ? postgresDialect(url) : sqliteDialect(url)),
  });
}

// WAL lets a backup read while the bot writes. FULL keeps a confirmed move through a power cut. Secure
// deletion overwrites what a player asked to have erased. The cache is 2 MB, not 16: the system has its own.
const PRAGMAS = ['journal_mode = wal', 'synchronous = full', 'secure_delete = on', 'cache_size = -2000'];

/** Opens a SQLite file or a PostgreSQL URL, and brings its tables up to date. */
export async function openDatabase(url: string): Promise<Database> {
  const db = await connect(url);
  try {
    const migrated = await isMigrated(db);
    for (const pragma of isPostgresUrl(url) ? [] : PRAGMAS) await sql.raw(`pragma ${pragma}`).execute(db);
    if (!migrated) await migrate(db);
    return db;
  } catch (error) {
    await db.destroy();
    throw error;
  }
}

function checkCreatable(path: string): void {
  if (!existsSync(path)) return checkCreatable(dirname(path));
  if (!statSync(path).isDirectory()) throw new Error(`${path} is not a folder`);
  accessSync(path, constants.W_OK);
}

/** What `openDatabase` would find, without changing it. Throws if the bot could not run on it. */
export async function inspectDatabase(url: string): Promise<'absent' | 'behind' | 'current'> {
  if (!isPostgresUrl(url) && !existsSync(url)) {
    checkCreatable(dirname(url));
    return 'absent';
  }
  const db = await connect(url);
  try {
    if (!(await isMigrated(db))) return 'behind';
    // Matches no row, yet needs the right to write.
    await db.deleteFrom('events').where('id', '=', '').execute();
    return 'current';
  } finally {
    await db.destroy();
  }
}
