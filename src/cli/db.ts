import { existsSync } from 'node:fs';
import { backUpSqlite } from '../store/backups.js';
import { copyDatabase } from '../store/copy.js';
import { isPostgresUrl } from '../store/database.js';
import { holdsData } from '../store/sqlite.js';
import { databaseName, postgresUrlMistake } from './database-url.js';
import {
  explainDatabaseError,
  lossWarning,
  openOrFail,
  RESUMED,
  resumeFromBackup,
  resumeIfBackup,
} from './database.js';
import { failure } from './failure.js';
import type { Settings } from './settings.js';

function requireSqliteFile({ databaseUrl: url }: Settings): void {
  if (isPostgresUrl(url))
    throw new Error('DATABASE_URL is a PostgreSQL database: back it up or copy it with pg_dump');
  if (holdsData(url)) return;
  throw new Error(
    lossWarning(url) ?? `there is no database at ${url}; check DATABASE_URL and the folder you are in`,
  );
}

export function backUp(settings: Settings, file: string): void {
  if (isPostgresUrl(file))
    throw new Error('a backup goes to a file, not a URL; to move to PostgreSQL, use mraha db copy');
  requireSqliteFile(settings);
  const source = settings.databaseUrl;
  try {
    if (existsSync(file)) throw new Error('that file already exists');
    backUpSqlite(source, file);
  } catch (error) {
    throw failure(`cannot back up ${databaseName(source)} to ${file}`, explainDatabaseError(source, error));
  }
  console.log(`Backed up ${databaseName(source)} to ${file}.`);
}

export async function copyTo(settings: Settings, url: string): Promise<void> {
  const mistake = isPostgresUrl(url)
    ? postgresUrlMistake(url)
    : 'must be a postgres:// URL; for a SQLite copy, use mraha db backup';
  if (mistake) throw new Error(`the target ${mistake}`);
  requireSqliteFile(settings);
  const source = await openOrFail(settings.databaseUrl, settings);
  if (await resumeIfBackup(source, settings.databaseUrl))
    console.log(`The database is a restored backup. ${RESUMED}`);
  const target = await openOrFail(url, { queryTimeout: 0 });
  const counts = await copyDatabase(source, target).catch((error: unknown) => {
    throw failure('nothing was copied', error);
  });
  await Promise.all([source.destroy(), target.destroy()]);
  for (const [table, rows] of counts) console.log(`${table}: ${rows}`);
  console.log('Every row was copied and verified. Set DATABASE_URL to the new database, and start the bot.');
}

/** For a backup that bears no mark: one of PostgreSQL, or a copy that Mraha did not make. */
export async function announceRestore(settings: Settings): Promise<void> {
  const { databaseUrl: url, backupDays } = settings;
  if (!isPostgresUrl(url)) requireSqliteFile(settings);
  const db = await openOrFail(url, { backupDays, queryTimeout: 0 });
  await resumeFromBackup(db, url).finally(() => db.destroy());
  console.log(`${RESUMED} Now start the bot.`);
}
