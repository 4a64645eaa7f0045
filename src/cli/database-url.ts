/** Reads DATABASE_URL. Any text is a valid file name, so a mistake would silently become a new database. */
import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { isPostgresUrl } from '../store/database.js';
import { pastingMistake, PLACEHOLDER } from './env-file.js';

const URL_FORM = 'postgres://user:password@host:5432/database';
const WRONG_FORM = `must be the path of a SQLite file, such as data/mraha.db, or a URL of the form ${URL_FORM}`;

export const ESCAPE_ADVICE = 'In a password, write # as %23, / as %2F, ? as %3F, @ as %40 and % as %25';

/** Narrower than the test in `pastingMistake`, since a real password may hold any sign. */
const PLACEHOLDER_IN_URL = /\$\{\{?[\w. ]+\}|[:/@][<[][\w -]*(pass|user|host)[\w -]*[>\]]/i;

function looksLikeConnection(text: string): boolean {
  const isPlainlyPath = /^(\.{0,2}|[a-z]:)[\\/](?![\\/].*:)/i.test(text);
  if (isPlainlyPath) return /:\/\/|:.*@/.test(text);
  return text !== ':memory:' && /[:=]|^[^\\/]*@|^(psql\s|postgres(ql)?\W?\/\/)/i.test(text);
}

/** `#`, `/` and `?` end a URL's host. If a password holds one, the rest of the password is read as the host or path. */
export function mayHaveSplitPassword(url: string): boolean {
  return /^\w+:\/\/[^/?#]*:[^/?#]*[/?#].*@/.test(url);
}

/** What is wrong with a postgres:// URL, if anything. */
export function postgresUrlMistake(url: string): string | undefined {
  if (PLACEHOLDER_IN_URL.test(url)) return PLACEHOLDER;
  // pg allows an empty host, for a socket that the query names.
  if (URL.canParse(url.replace('@/', '@host/')) && !/^\w+:\/\/[^/?]*#.*@/.test(url)) return undefined;
  return `cannot be read as ${URL_FORM}. ${ESCAPE_ADVICE}`;
}

function withoutShorthand(text: string): string {
  if (/^~[\\/]/.test(text)) return join(homedir(), text.slice(2));
  if (/^file:(?!\/\/[^/])/i.test(text)) return fileURLToPath(new URL(text, pathToFileURL('./')));
  return text;
}

function pathMistake(path: string): string | undefined {
  return pastingMistake(path) ?? (looksLikeConnection(path) ? WRONG_FORM : undefined);
}

/** A PostgreSQL URL or a path. A file that exists is taken whatever its name, since it may hold games. */
export function readDatabaseUrl(text: string): { url: string; mistake?: string } {
  if (isPostgresUrl(text)) return { url: text, mistake: postgresUrlMistake(text) };
  if (existsSync(text)) return { url: text };
  const path = withoutShorthand(text);
  return { url: path, mistake: existsSync(path) ? undefined : pathMistake(path) };
}

/** Whether a mistaken setting became the name of a SQLite file. Such a name may hold a password. */
export function isMisnamedFile(url: string): boolean {
  return !isPostgresUrl(url) && pathMistake(url) !== undefined;
}

/** Names the database in a message, leaving out whatever may be secret. */
export function databaseName(url: string): string {
  if (!isPostgresUrl(url)) return isMisnamedFile(url) ? 'the SQLite file that DATABASE_URL names' : url;
  if (mayHaveSplitPassword(url) || !URL.canParse(url)) return 'PostgreSQL';
  const { host, pathname } = new URL(url);
  return `PostgreSQL at ${host}${pathname}`;
}
