import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { Kysely, PostgresDialect, sql, SqliteAdapter, SqliteDialect, type Dialect } from 'kysely';
import { migrate, refuseNewerDatabase } from './migrate.js';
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
  const dialect = new SqliteDialect({ database: new Sqlite(file, { timeout: 200 }) });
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

/** Opens a SQLite file or a PostgreSQL URL, and brings its tables up to date. */
export async function openDatabase(url: string): Promise<Database> {
  const postgres = isPostgresUrl(url);
  const db = new Kysely<Tables>({ dialect: await (postgres ? postgresDialect(url) : sqliteDialect(url)) });
  try {
    await refuseNewerDatabase(db);
    if (!postgres) {
      // WAL lets a backup read while the bot writes. FULL keeps a confirmed move through a power cut.
      // Secure deletion overwrites what a player asked to have erased.
      for (const pragma of ['journal_mode = wal', 'synchronous = full', 'secure_delete = on']) {
        await sql.raw(`pragma ${pragma}`).execute(db);
      }
    }
    await migrate(db);
    return db;
  } catch (error) {
    await db.destroy();
    throw error;
  }
}
