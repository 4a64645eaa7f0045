import type { Logger } from 'pino';
import { backUpDaily } from '../store/backup-folder.js';
import type { Database } from '../store/schema.js';
import { holdsData } from '../store/sqlite.js';
import { HOUR } from '../time.js';
import { lossWarning } from './database-advice.js';
import { openOrFail } from './open-database.js';
import type { Settings } from './settings.js';

export interface ServedDatabase {
  readonly db: Database;
  /** Waits for a backup that is under way. */
  close(): Promise<void>;
}

async function backUpIfDue({ databaseUrl, backupDays }: Settings, log: Logger): Promise<void> {
  if (backupDays === 0 || !holdsData(databaseUrl)) return;
  try {
    const file = await backUpDaily(databaseUrl, backupDays, Date.now());
    if (file) log.info({ file }, 'backed up the database');
  } catch (error) {
    log.error({ err: error }, 'could not back up the database; check the disk, and run mraha doctor');
  }
}

/** Opens the database for as long as the bot runs, and backs up a SQLite file once a day. */
export async function openServedDatabase(settings: Settings, log: Logger): Promise<ServedDatabase> {
  const { databaseUrl, backupDays } = settings;
  const warning = lossWarning(databaseUrl);
  if (warning) log.warn(warning);
  const isNew = !holdsData(databaseUrl);
  const db = await openOrFail(databaseUrl, { backupDays });

  let backingUp = isNew ? Promise.resolve() : backUpIfDue(settings, log);
  const timer = setInterval(() => void (backingUp = backingUp.then(() => backUpIfDue(settings, log))), HOUR);
  return {
    db,
    async close() {
      clearInterval(timer);
      await backingUp;
      await db.destroy();
    },
  };
}
