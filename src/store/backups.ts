/** Backups of a SQLite file: making one, naming the automatic ones, and deleting those that have expired. */
import { once } from 'node:events';
import { chmodSync, existsSync, mkdirSync, readdirSync, renameSync, rmSync, statSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { Worker } from 'node:worker_threads';
import Sqlite from 'better-sqlite3';
import { sql } from 'kysely';
import { packageFile } from '../package-files.js';
import { DAY } from '../time.js';
import type { Database } from './schema.js';

/**
 * A backup is marked in SQLite's own header, which any version of the tables has and no older Mraha reads.
 * A database in use holds 0 there.
 */
const MARK = 'user_version';

/** Whether a SQLite database is a backup that the bot has yet to run on. */
export async function isMarkedAsBackup(db: Database): Promise<boolean> {
  const { rows } = await sql.raw<Record<string, number>>(`pragma ${MARK}`).execute(db);
  return rows[0]?.[MARK] === 1;
}

export async function clearBackupMark(db: Database): Promise<void> {
  await sql.raw(`pragma ${MARK} = 0`).execute(db);
}

function withFile(file: string, readonly: boolean, use: (database: Sqlite.Database) => void): void {
  const database = new Sqlite(file, { readonly });
  try {
    use(database);
  } finally {
    database.close();
  }
}

/** Writes one consistent snapshot while the bot goes on writing. The source is not migrated or changed. */
export function backUpSqlite(source: string, target: string): void {
  mkdirSync(dirname(target), { recursive: true });
  // The copy has another name until it is checked, so that half a backup never passes for a whole one.
  const unfinished = `${target}.${process.pid}.part`;
  try {
    withFile(source, true, (database) => database.prepare('vacuum into ?').run(unfinished));
    withFile(unfinished, false, (database) => {
      database.pragma(`${MARK} = 1`);
      const verdict = database.pragma('quick_check', { simple: true });
      if (verdict !== 'ok') throw new Error(`the copy is damaged: ${String(verdict)}`);
    });
    chmodSync(unfinished, statSync(source).mode);
    renameSync(unfinished, target);
  } finally {
    rmSync(unfinished, { force: true });
  }
}

type Kind = 'daily' | 'before-upgrade';

interface Backup {
  readonly path: string;
  readonly day: string;
  readonly kind: string;
  readonly isFinished: boolean;
}

const UPGRADE_BACKUP_DAYS = 30;
/** What follows the database's own name. Any other file in the folder is the operator's, and is left alone. */
const SUFFIX = /^\.(\d{4}-\d\d-\d\d)\.(daily|before-upgrade)(\.\d+\.part.*)?$/;

function dayOf(time: number): string {
  return new Date(time).toISOString().slice(0, 10);
}

export function backupFolder(database: string): string {
  return join(dirname(database), 'backups');
}

function backupPath(database: string, kind: Kind, now: number): string {
  return join(backupFolder(database), `${basename(database)}.${dayOf(now)}.${kind}`);
}

/** Newest first. */
function backupsOf(database: string): Backup[] {
  const [folder, prefix] = [backupFolder(database), basename(database)];
  const names = existsSync(folder) ? readdirSync(folder).sort().reverse() : [];
  return names.flatMap((name) => {
    const [, day, kind, part] = (name.startsWith(prefix) && SUFFIX.exec(name.slice(prefix.length))) || [];
    return day && kind ? [{ path: join(folder, name), day, kind, isFinished: !part }] : [];
  });
}

export function newestBackup(database: string): string | undefined {
  return backupsOf(database).find(({ isFinished }) => isFinished)?.path;
}

/** Daily backups expire by count and not by age, so that a bot that was off for a month does not lose them all at once. */
function expiredBackups(database: string, days: number, now: number): Backup[] {
  const backups = backupsOf(database);
  const finished = (wanted: Kind): Backup[] =>
    backups.filter(({ kind, isFinished }) => isFinished && kind === wanted);
  return [
    ...backups.filter(({ isFinished }) => !isFinished),
    ...finished('daily').slice(days),
    ...finished('before-upgrade').filter(({ day }) => day <= dayOf(now - UPGRADE_BACKUP_DAYS * DAY)),
  ];
}

export function backUpBeforeUpgrade(database: string, now: number): void {
  backUpSqlite(database, backupPath(database, 'before-upgrade', now));
}

/**
 * Makes today's backup in another thread and returns its path, unless it is there already. Old backups are
 * deleted only after that, so a damaged database never pushes out its good copies.
 */
export async function backUpDaily(database: string, days: number, now: number): Promise<string | undefined> {
  const target = backupPath(database, 'daily', now);
  if (existsSync(target)) return undefined;
  const script = packageFile('dist', 'src', 'store', 'backup-worker.js');
  await once(new Worker(script, { workerData: { source: database, target } }), 'exit');
  for (const { path } of expiredBackups(database, days, now)) await rm(path, { force: true });
  return target;
}
