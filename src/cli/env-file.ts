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

export function readEnvFile(file: string): Record<string, string> {
  try {
    // dotenv's own loader reads nothing from the UTF-16 that PowerShell writes.
    return existsSync(file) ? parse(decodeText(readFileSync(file)).replace(URL_WITH_HASH, '`$&`')) : {};
  } catch (error) {
    throw failure(`cannot read ${file}`, error);
  }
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
export function trimPasted(value: string): string {
  return value.replace(/^[\s"'“”‘’«»\u200b]+|[\s"'“”‘’«»\u200b]+$/g, '');
}

/** The mistake, if the value is a whole line or a placeholder, which no setting accepts. */
export function pastingMistake(value: string): string | undefined {
  if (/^(export\s+|set\s+|\$env:)?[a-z]+(_[a-z]+)+\s*=/i.test(value))
    return 'holds a whole NAME=value line; keep only what follows the = sign';
  if (/\$[{(]|\{\{|^\$[a-z_]|%[a-z_]{3,}%|<.+>|^\[[a-z_ -]+\]$|^(undefined|null)$/i.test(value))
    return PLACEHOLDER;
  return undefined;
}
