import { existsSync } from 'node:fs';
import { backUpSqlite } from '../store/backup.js';
import { copyDatabase } from '../store/copy.js';
import { isPostgresUrl } from '../store/database.js';
import { failure } from './failure.js';
import { openOrFail } from './open-database.js';
import type { Settings } from './settings.js';

function sqliteFileOf({ databaseUrl }: Settings): string {
  if (isPostgresUrl(databaseUrl))
    throw new Error('DATABASE_URL is a PostgreSQL database: back it up or copy it with pg_dump');
  if (!existsSync(databaseUrl))
    throw new Error(`there is no database at ${databaseUrl}; check DATABASE_URL and the folder you are in`);
  return databaseUrl;
}

export function backUp(settings: Settings, file: string): void {
  const source = sqliteFileOf(settings);
  try {
    backUpSqlite(source, file);
  } catch (error) {
    throw failure(`cannot back up to ${file}`, error);
  }
  console.log(`Backed up ${source} to ${file}.`);
}

export async function copyTo(settings: Settings, url: string): Promise<void> {
  if (!isPostgresUrl(url))
    throw new Error('the target must be a postgres:// URL; for a SQLite copy, use mraha db backup');
  const source = await openOrFail(sqliteFileOf(settings));
  const target = await openOrFail(url);
  const counts = await copyDatabase(source, target).catch((error: unknown) => {
    throw failure('nothing was copied', error);
  });
  await Promise.all([source.destroy(), target.destroy()]);
  for (const [table, rows] of counts) console.log(`${table}: ${rows}`);
  console.log('Every row was copied and verified. Set DATABASE_URL to the new database, and start the bot.');
}
