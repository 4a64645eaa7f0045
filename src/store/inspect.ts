import { accessSync, constants, existsSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { sql } from 'kysely';
import { connect, isPostgresUrl } from './database.js';
import { isMigrated } from './migrate.js';
import type { Database } from './schema.js';
import { holdsData } from './sqlite.js';

function checkCreatable(path: string): void {
  if (!existsSync(path)) return checkCreatable(dirname(path));
  if (!statSync(path).isDirectory()) throw new Error(`${path} is not a folder`);
  accessSync(path, constants.W_OK);
}

/** Reads every page. The error has the code that SQLite gives when a query meets the damage. */
async function checkIntegrity(db: Database): Promise<void> {
  const { rows } = await sql<{ integrity_check: string }>`pragma integrity_check(1)`.execute(db);
  const verdict = rows[0]?.integrity_check.split('\n').at(-1);
  if (verdict !== 'ok') throw Object.assign(new Error(verdict), { code: 'SQLITE_CORRUPT' });
}

/** What `openDatabase` would find, without changing it. Throws if the bot could not run on it. */
export async function inspectDatabase(url: string): Promise<'absent' | 'behind' | 'current'> {
  if (!isPostgresUrl(url) && !holdsData(url)) {
    checkCreatable(dirname(url));
    return 'absent';
  }
  const db = await connect(url);
  try {
    if (!isPostgresUrl(url)) await checkIntegrity(db);
    if (!(await isMigrated(db))) return 'behind';
    // Matches no row, yet needs the right to write.
    await db.deleteFrom('events').where('id', '=', '').execute();
    return 'current';
  } finally {
    await db.destroy();
  }
}
