import { backupFolder, backUpBeforeUpgrade } from '../store/backup-folder.js';
import { openDatabase } from '../store/database.js';
import type { Database } from '../store/schema.js';
import { holdsData } from '../store/sqlite.js';
import { explainDatabaseError } from './database-advice.js';
import { databaseName } from './database-url.js';
import { failure } from './failure.js';

function backUpOrFail(file: string): void {
  try {
    backUpBeforeUpgrade(file, Date.now());
  } catch (error) {
    const advice = `make room in ${backupFolder(file)}, or set BACKUP_DAYS=0`;
    throw failure(`it needs an upgrade, but could not be backed up first (${advice})`, error);
  }
}

/** Opens the database, backing up a SQLite file before it is migrated. */
export async function openOrFail(
  url: string,
  { backupDays = 0, queryTimeout }: { backupDays?: number; queryTimeout?: number } = {},
): Promise<Database> {
  const beforeMigration = backupDays > 0 && holdsData(url) ? (): void => backUpOrFail(url) : undefined;
  try {
    return await openDatabase(url, { queryTimeout, beforeMigration });
  } catch (error) {
    throw failure(`cannot open ${databaseName(url)}`, explainDatabaseError(url, error));
  }
}
