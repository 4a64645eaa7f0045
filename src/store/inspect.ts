import { existsSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { sql } from 'kysely';
import { connect, isPostgresUrl } from './database.js';
import { isMigrated } from './migrate.js';
import type { Database } from './schema.js';
import { holdsData } from './sqlite.js';

/** About what a few minutes of play add to SQLite's log. */
const ROOM_NEEDED = 1024 * 1024;

/** Writes a file beside the database and deletes it. Only a real write meets a full disk or a host's quota. */
function checkRoom(file: string): void {
  const folder = dirname(file);
  if (!existsSync(folder)) return checkRoom(folder);
  if (!statSync(folder).isDirectory()) throw new Error(`${folder} is not a folder`);
  const probe = join(folder, 'mraha-doctor.tmp');
  try {
    writeFileSync(probe, Buffer.alloc(ROOM_NEEDED), { flush: true });
  } finally {
    rmSync(probe, { force: true });
  }
}

/** Reads every page. The error has the code that SQLite gives when a query meets the damage. */
async function checkIntegrity(db: Database): Promise<void> {
  const { rows } = await sql<{ integrity_check: string }>`pragma integrity_check(1)`.execute(db);
  const verdict = rows[0]?.integrity_check.split('\n').at(-1);
  if (verdict !== 'ok') throw Object.assign(new Error(verdict), { code: 'SQLITE_CORRUPT' });
}

/** What `openDatabase` would find, without changing it. Throws if the bot could not run on it. */
export async function inspectDatabase(url: string): Promise<'absent' | 'behind' | 'current'> {
  if (!isPostgresUrl(url)) checkRoom(url);
  if (!isPostgresUrl(url) && !holdsData(url)) {
    // SQLite's binary is loaded only by the first connection.
    await (await connect(':memory:')).destroy();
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
