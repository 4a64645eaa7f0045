import { wordRefusal, type Reasoned } from '../language/refusals.js';
import { FALLBACK_LANGUAGE, translator } from '../language/translate.js';
import type { Result } from '../rules/index.js';

/** A broken install makes a library print a page of paths. Each has one line here instead. */
const BROKEN_INSTALLS: readonly (readonly [RegExp, string])[] = [
  [
    /better_sqlite3\.node/,
    "SQLite's binary is missing, or was made for another Node. Run: npm rebuild better-sqlite3",
  ],
  [
    /Cannot find native binding/,
    "the canvas's binary is missing. Delete the folder node_modules, and run: npm install",
  ],
  [/^Cannot find package /, 'a package is missing. Run: npm install'],
];

export function messageOf(error: unknown): string {
  if (error instanceof AggregateError) return messageOf(error.errors[0]);
  const message = error instanceof Error ? error.message : String(error);
  return BROKEN_INSTALLS.find(([sign]) => sign.test(message))?.[1] ?? message;
}

/** An error that says what was being done, and then why it failed. */
export function failure(what: string, cause: unknown): Error {
  return new Error(`${what}: ${messageOf(cause)}`, { cause });
}

export function inWords(refusal: Reasoned): string {
  return wordRefusal(refusal, translator(FALLBACK_LANGUAGE), (text) => `"${text}"`);
}

/** The value, or else an error that words the refusal after `where`. */
export function orFail<Value>(result: Result<Value, Reasoned>, where: string): Value {
  if (result.ok) return result.value;
  throw failure(where, inWords(result.refusal));
}
