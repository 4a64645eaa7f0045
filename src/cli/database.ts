/** Opens the database for a command, keeps its daily backups, and words its faults as the steps that mend them. */
import { existsSync } from 'node:fs';
import type { Logger } from 'pino';
import {
  backUpBeforeUpgrade,
  backUpDaily,
  backupFolder,
  clearBackupMark,
  isMarkedAsBackup,
  newestBackup,
} from '../store/backups.js';
import { inTransaction, isPostgresUrl, openDatabase } from '../store/database.js';
import type { Database } from '../store/schema.js';
import { holdsData } from '../store/sqlite.js';
import { HOUR } from '../time.js';
import { databaseName, ESCAPE_ADVICE, isMisnamedFile, mayHaveSplitPassword } from './database-url.js';
import { failure, messageOf } from './failure.js';
import type { Settings } from './settings.js';

const POSTGRES_ADVICE: readonly (readonly [RegExp, string])[] = [
  [/altnames/, 'Write the host as the certificate names it, or put sslmode=no-verify in the URL'],
  [
    /certificate/i,
    "Put sslrootcert=FILE in the URL, with the server's certificate, or sslmode=no-verify to encrypt without checking it",
  ],
  [/no encryption|SSL off|SSL.* required|insecure/i, 'The server wants TLS: put sslmode=require in the URL'],
  [/does not support SSL/, 'Put sslmode=disable in the URL, or turn on TLS in the server'],
  [/Invalid URL|URI malformed|password authentication failed/, ESCAPE_ADVICE],
];

function restoreSteps(file: string): string {
  const backup = newestBackup(file);
  if (!backup) return 'There is no automatic backup of it; restore one of your own if you have one';
  const [copy, original] = isMisnamedFile(file) ? ['in the backups beside it', 'it'] : [backup, file];
  return `The newest backup is ${copy}. To restore it, stop the bot, move ${original} to another folder with its -wal and -shm files, and copy the backup to that name`;
}

/** Why a database could not be used, in one line with no secret. */
export function explainDatabaseError(url: string, error: unknown): string {
  const message = messageOf(error);
  if (isPostgresUrl(url)) {
    const advice = POSTGRES_ADVICE.find(([sign]) => sign.test(message))?.[1];
    // The driver's message may name a host or a database that is really a piece of the password.
    if (mayHaveSplitPassword(url)) return advice ?? `its URL has an @ after the host. ${ESCAPE_ADVICE}`;
    return advice ? `${message}. ${advice}` : message;
  }
  const code = error instanceof Error && 'code' in error ? String(error.code) : '';
  if (/CORRUPT|NOTADB/.test(code)) return `it is damaged (${message}). ${restoreSteps(url)}`;
  if (/ENOSPC|EDQUOT|SQLITE_FULL/.test(code)) return 'the disk is full. Make room on it';
  // SQLite reports a full disk this way when it meets it on opening, and a host's quota always.
  return code.startsWith('SQLITE_IOERR') ? `${message}. Check whether the disk is full` : message;
}

/** A warning if the SQLite file is missing or empty but once existed, so that starting would replace it with a new one. */
export function lossWarning(url: string): string | undefined {
  if (isPostgresUrl(url) || holdsData(url)) return undefined;
  if (!existsSync(url) && !newestBackup(url)) return undefined;
  const state = existsSync(url) ? 'is an empty file' : 'is missing';
  return `${databaseName(url)} ${state}, so the bot starts with no games. ${restoreSteps(url)}`;
}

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

/** Has every feature correct what Discord shows, since a restored backup has lost the latest changes. */
export async function resumeFromBackup(db: Database, url: string): Promise<void> {
  const { FEATURES } = await import('../../commands/index.js');
  await inTransaction(db, async (transaction) => {
    const deps = { db: transaction, now: Date.now, random: Math.random, features: FEATURES };
    for (const { onRestored } of FEATURES) await onRestored?.(deps);
    if (!isPostgresUrl(url)) await clearBackupMark(transaction);
  });
}

/** Does so if the database is a marked backup, and says whether it was. */
export async function resumeIfBackup(db: Database, url: string): Promise<boolean> {
  const isBackup = !isPostgresUrl(url) && (await isMarkedAsBackup(db));
  if (isBackup) await resumeFromBackup(db, url);
  return isBackup;
}

export const RESUMED = 'The clocks of the live games are stopped until their boards have been posted again.';

export interface ServedDatabase {
  readonly db: Database;
  /** Waits for any backup in progress, then closes the database. */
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

  if (await resumeIfBackup(db, databaseUrl)) log.warn(`The database is a restored backup. ${RESUMED}`);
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
