import type { Translate } from './translate.js';

/** A reason, with whatever facts its message needs. */
export interface Reasoned {
  readonly reason: string;
  readonly [fact: string]: unknown;
}

function isReasoned(value: unknown): value is Reasoned {
  return typeof value === 'object' && value !== null && 'reason' in value;
}

/**
 * Words a refusal with the message `refusal-<reason>`. Its `text` is something a person typed, so it
 * goes through `quote`, as do moves; its `why` is a further refusal.
 */
export function wordRefusal(refusal: Reasoned, t: Translate, quote: (text: string) => string): string {
  const facts: Record<string, string | number> = {};
  for (const [name, value] of Object.entries(refusal)) {
    if (isReasoned(value)) facts[name] = wordRefusal(value, t, quote);
    else if (Array.isArray(value)) facts[name] = value.map((item) => quote(String(item))).join(', ');
    else if (typeof value === 'number') facts[name] = value;
    else if (typeof value !== 'string') continue;
    else if (name === 'side' || name === 'rules') facts[name] = t(`${name}-${value}`);
    else facts[name] = name === 'text' || name === 'move' ? quote(value) : value;
  }
  return t(`refusal-${refusal.reason}`, facts);
}
