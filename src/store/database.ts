import { accessSync, constants, existsSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { Kysely, PostgresDialect, sql, type Dialect } from 'kysely';
import { isMigrated, migrate } from './migrate.js';
import type { Database, Tables } from './schema.js';
import { PRAGMAS, sqliteDialect } from './sqlite.js';

export function isPostgresUrl(url: string): boolean {
  return /^postgres(ql)?:\/\//i.test(url);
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
