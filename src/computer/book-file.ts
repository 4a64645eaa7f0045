/**
 * assets/books/<rules>.txt has a line for each position: a digest of it, then turns with the mover's scores.
 *
 *     q3Vx0aZk A6L*:12 A6R*:-31
 */
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { packageFile } from '../package-files.js';
import { writePosition, type Position, type RulesetId } from '../rules/index.js';

/** By written turn. */
export type Scores = ReadonlyMap<string, number>;

/** 48 bits, in a tenth of the room of the position itself. */
const KEY_LENGTH = 8;

const loaded = new Map<RulesetId, Map<string, string>>();

function bookFile(rules: RulesetId): string {
  return packageFile('assets', 'books', `${rules}.txt`);
}

export function bookKey(position: Position): string {
  return createHash('sha256').update(writePosition(position)).digest('base64url').slice(0, KEY_LENGTH);
}

/** A ruleset can be played without a book. */
function readLines(rules: RulesetId): Map<string, string> {
  const lines = existsSync(bookFile(rules))
    ? readFileSync(bookFile(rules), 'utf8').trim().split(/\r?\n/)
    : [];
  return new Map(lines.map((line) => [line.slice(0, KEY_LENGTH), line.slice(KEY_LENGTH + 1)]));
}

export function bookScores(position: Position): Scores | undefined {
  const { rules } = position;
  if (!loaded.has(rules)) loaded.set(rules, readLines(rules));
  const entries = loaded
    .get(rules)!
    .get(bookKey(position))
    ?.split(' ')
    .map((entry) => entry.split(':'));
  return entries && new Map(entries.map(([turn, score]) => [turn!, Number(score)]));
}

export function saveBook(rules: RulesetId, book: ReadonlyMap<string, Scores>): void {
  const lines = [...book].map(([key, scores]) =>
    [key, ...[...scores].map((entry) => entry.join(':'))].join(' '),
  );
  writeFileSync(bookFile(rules), `${lines.join('\n')}\n`);
}
