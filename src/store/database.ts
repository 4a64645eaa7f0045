import { Kysely, sql, SqliteIntrospector } from 'kysely';
import { isMigrated, migrate } from './migrate.js';
import { postgresDialect } from './postgres.js';
import type { Database, Tables } from './schema.js';
import { PRAGMAS, sqliteDialect } from './sqlite.js';

export interface OpenOptions {
  /** How many milliseconds PostgreSQL has for a query. 0 is no limit, which a migration always has. */
  readonly queryTimeout?: number;
  /** If it throws, the database is left as it was. */
  readonly beforeMigration?: () => void;
}

const QUERY_TIMEOUT = 5000;

export function isPostgresUrl(url: string): boolean {
  return /^postgres(ql)?:\/\//i.test(url);
}

/** Connects, and changes nothing. */
export async function connect(url: string, queryTimeout = QUERY_TIMEOUT): Promise<Database> {
  return new Kysely<Tables>({
    dialect: await (isPostgresUrl(url) ? postgresDialect(url, queryTimeout) : sqliteDialect(url)),
  });
}

async function migrateWithoutTimeout(url: string): Promise<void> {
  const db = await connect(url, 0);
  await migrate(db).finally(() => db.destroy());
}

/** Opens a SQLite file or a PostgreSQL URL, and brings its tables up to date. */
export async function openDatabase(url: string, options: OpenOptions = {}): Promise<Database> {
  const db = await connect(url, options.queryTimeout);
  try {
    const migrated = await isMigrated(db);
    for (const pragma of isPostgresUrl(url) ? [] : PRAGMAS) await sql.raw(`pragma ${pragma}`).execute(db);
    if (migrated) return db;
    options.beforeMigration?.();
    await (isPostgresUrl(url) ? migrateWithoutTimeout(url) : migrate(db));
    return db;
  } catch (error) {
    await db.destroy();
    throw error;
  }
}

/** Runs `work` in the transaction that `db` already is, or else in a new one. */
export function inTransaction<Value>(
  db: Database,
  work: (transaction: Database) => Promise<Value>,
): Promise<Value> {
  return db.isTransaction ? work(db) : db.transaction().execute(work);
}

/**
 * For writes that a power cut may lose without harm. SQLite waits for the disk on the main thread, and that wait
 * is most of what a move costs. These writes reach the disk with the next ordinary one. `work` must use only the
 * connection that it is given.
 */
export function withoutFlush<Value>(
  db: Database,
  work: (connection: Database) => Promise<Value>,
): Promise<Value> {
  if (!(db.introspection instanceof SqliteIntrospector)) return work(db);
  return db.connection().execute(async (connection) => {
    await sql`pragma synchronous = normal`.execute(connection);
    return work(connection).finally(() => sql`pragma synchronous = full`.execute(connection));
  });
}
