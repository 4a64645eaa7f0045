/** Words what is wrong with a database as the steps that mend it. */
import { existsSync } from 'node:fs';
import { newestBackup } from '../store/backup-folder.js';
import { isPostgresUrl } from '../store/database.js';
import { holdsData } from '../store/sqlite.js';
import { databaseName, ESCAPE_ADVICE, isMisnamedFile, mayHaveSplitPassword } from './database-url.js';
import { messageOf } from './failure.js';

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
  const isDamaged = error instanceof Error && 'code' in error && /CORRUPT|NOTADB/.test(String(error.code));
  return isDamaged ? `it is damaged (${message}). ${restoreSteps(url)}` : message;
}

/** Says so if a SQLite database that may have held games is about to be replaced by a new one. */
export function lossWarning(url: string): string | undefined {
  if (isPostgresUrl(url) || holdsData(url)) return undefined;
  if (!existsSync(url) && !newestBackup(url)) return undefined;
  const state = existsSync(url) ? 'is an empty file' : 'is missing';
  return `${databaseName(url)} ${state}, so the bot starts with no games. ${restoreSteps(url)}`;
}
