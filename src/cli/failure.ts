import { wordRefusal, type Reasoned } from '../language/refusals.js';
import { FALLBACK_LANGUAGE, translator } from '../language/translate.js';
import type { Result } from '../rules/index.js';

export function messageOf(error: unknown): string {
  if (error instanceof AggregateError) return messageOf(error.errors[0]);
  return error instanceof Error ? error.message : String(error);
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
