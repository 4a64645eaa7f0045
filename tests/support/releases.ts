import { readFileSync } from 'node:fs';
import Sqlite from 'better-sqlite3';
import { TABLES } from '../../src/store/copy.js';
import { isPostgresUrl } from '../../src/store/database.js';
import type { Database } from '../../src/store/schema.js';
import { onPostgres } from './scratch.js';

export const releaseFile = (name: string) =>
  readFileSync(new URL(`../store/releases/${name}`, import.meta.url), 'utf8');

/** Fills an empty database with what a release stored, then runs the SQL of `changes` on it. */
export async function restore(url: string, release: string, changes = '') {
  const dump = releaseFile(`${release}.sql`) + changes;
  if (isPostgresUrl(url)) await onPostgres(dump, url);
  else new Sqlite(url).exec(dump).close();
  return url;
}

/** Every row of every table, in an order that does not depend on the database. */
export async function contentsOf(db: Database) {
  const tables = await Promise.all(TABLES.map((table) => db.selectFrom(table).selectAll().execute()));
  return tables.map((rows) => rows.map((row) => JSON.stringify(row)).sort());
}
