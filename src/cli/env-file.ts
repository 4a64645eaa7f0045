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

/** A file beside `file` that was meant to be it, as `isMeant` judges from its contents. */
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
