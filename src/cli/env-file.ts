/** Reads a .env file as people save it, and notices what goes wrong when a setting is pasted in. */
import { existsSync, readFileSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { parse } from 'dotenv';
import { decodeText } from '../rules/index.js';
import { failure } from './failure.js';

/** Notepad and TextEdit add an ending and hide it, and some file managers refuse a leading dot. */
const WRONG_NAMES = ['.env.txt', 'env.txt', 'env', '.env.env', '.env.example'];

/** dotenv would take a `#` in a password for a comment, and leave half the password to be read as a host. */
const URL_WITH_HASH = /(?<==[ \t]*)postgres(?:ql)?:\/\/(?:[^#\r\n]*[^#\s]#\S*@|[^#@/\r\n]*#.*@\S*\/)\S*/gi;

function readText(file: string): string {
  try {
    // dotenv's own loader reads nothing from the UTF-16 that PowerShell writes.
    return existsSync(file) ? decodeText(readFileSync(file)) : '';
  } catch (error) {
    throw failure(`cannot read ${file}`, error);
  }
}

function parseEnv(text: string): Record<string, string> {
  return parse(text.replace(URL_WITH_HASH, '`$&`'));
}

/** Reads names in any case, and treats an empty value as not set. */
export function tidied(source: Readonly<Record<string, string | undefined>>): Record<string, string> {
  const entries = Object.entries(source).map(([name, text = '']): [string, string] => [
    name.toUpperCase(),
    trimPasted(text),
  ]);
  return Object.fromEntries(entries.filter(([, text]) => text !== ''));
}

export function readEnvFile(file: string): Record<string, string> {
  return tidied(parseEnv(readText(file)));
}

/** The name of a file such as `.env.txt` that lies beside `file`, and whose variables pass `isMeant`. */
export function findMisnamedEnvFile(
  file: string,
  isMeant: (variables: Record<string, string>) => boolean,
): string | undefined {
  return WRONG_NAMES.find((name) => {
    const path = join(dirname(file), name);
    try {
      return statSync(path).isFile() && isMeant(readEnvFile(path));
    } catch {
      return false;
    }
  });
}

export const PLACEHOLDER = 'holds a placeholder that was not filled in; put the real value in its place';

/** Drops what copying leaves around a value. */
function trimPasted(value: string): string {
  return value.replace(/^[\s"'“”‘’«»\u200b`]+|[\s`"'“”‘’«»\u200b]+$/g, '');
}

/** The mistake, if the value is a whole line or a placeholder, which no setting accepts. */
export function pastingMistake(value: string): string | undefined {
  if (/^(export\s+|set\s+|\$env:)?[a-z]+(_[a-z]+)+\s*=/i.test(value))
    return 'holds a whole NAME=value line; keep only what follows the = sign';
  if (/\$[{(]|\{\{|^\$[a-z_]|%[a-z_]{3,}%|<.+>|^\[[a-z_ -]+\]$|^(undefined|null)$/i.test(value))
    return PLACEHOLDER;
  return undefined;
}

/** What a line's value may be meant to be, less any comment. dotenv does not take `//` for a comment, but people do. */
function meantValues(line: string): string[] {
  const written = line.replace(/^[^=:]*[=:]/, '');
  const uncommented = written.replace(/\s(#|\/\/\s).*/, '');
  const isQuoted = /^\s*["'`]/.test(written);
  return [uncommented, ...(isQuoted ? [written, written.replace(/(?<=["'`])\s*#.*/, '')] : [])].map(
    trimPasted,
  );
}

/** Reports each line that gives no known setting, or whose value was read otherwise than written. Values may be secret, so none is quoted. */
export function doubtfulLines(file: string, isKnown: (name: string) => boolean): string[] {
  const text = readText(file);
  const read = tidied(parseEnv(text));
  return text.split(/\r\n?|\n/).flatMap((line, index) => {
    if (/^\s*(#|$)/.test(line)) return [];
    const where = `line ${index + 1} of ${file}`;
    const name = Object.keys(parseEnv(line))[0]?.toUpperCase();
    if (!name || !isKnown(name))
      return `${where} gives no setting that Mraha knows, and is ignored. Write NAME=value, with a name from .env.example.`;
    const meant = meantValues(line);
    if (meant[0] === '' || meant.includes(read[name] ?? '')) return [];
    return `${where}: ${name} is not read as it is written there. Set it only once, in single quotes, with nothing after it.`;
  });
}
