/**
 * The opening books, and the grades that they give to turns.
 * assets/books/<rules>.txt has a line for each position: a digest of it, then turns with the mover's scores.
 *
 *     q3Vx0aZk A6L*:12 A6R*:-31
 */
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { packageFile } from '../package-files.js';
import {
  legalTurns,
  writeMove,
  writePosition,
  type Position,
  type RulesetId,
  type Turn,
} from '../rules/index.js';
import { prospectsOf, winningChances, type Prospects } from './chances.js';
import { isDecisive } from './scores.js';

/** The mover's score for each turn, keyed by the turn's written form. */
export type Scores = ReadonlyMap<string, number>;

/** Eight characters of the digest hold 48 bits, and are a tenth as long as the written position. */
const KEY_LENGTH = 8;

const loaded = new Map<RulesetId, Map<string, string>>();

function bookFile(rules: RulesetId): string {
  return packageFile('assets', 'books', `${rules}.txt`);
}

export function bookKey(position: Position): string {
  return createHash('sha256').update(writePosition(position)).digest('base64url').slice(0, KEY_LENGTH);
}

/** A missing file reads as an empty book, so a new ruleset can be played before its book is built. */
function readLines(rules: RulesetId): Map<string, string> {
  const lines = existsSync(bookFile(rules))
    ? readFileSync(bookFile(rules), 'utf8').trim().split(/\r?\n/)
    : [];
  return new Map(lines.map((line) => [line.slice(0, KEY_LENGTH), line.slice(KEY_LENGTH + 1)]));
}

function bookScores(position: Position): Scores | undefined {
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

export type Grade = 'best' | 'good' | 'doubtful' | 'bad';

export interface BookTurn extends Prospects {
  readonly turn: Turn;
  /** Relative to the position's best turn, even when that turn loses. */
  readonly grade: Grade;
}

export interface ScoredTurn {
  readonly turn: Turn;
  readonly score: number;
}

/** The most winning chances that a turn of each grade gives up. */
const GOOD_LOSS = 0.05;
const DOUBTFUL_LOSS = 0.125;

/** The book's turns for a position, the best first. */
export function scoredTurns(position: Position): ScoredTurn[] {
  const scores = bookScores(position);
  if (!scores) return [];
  return legalTurns(position)
    .filter((turn) => scores.has(writeMove(turn)))
    .map((turn) => ({ turn, score: scores.get(writeMove(turn))! }))
    .sort((one, other) => other.score - one.score);
}

function gradeOf(score: number, best: number, position: Position): Grade {
  if (score === best) return 'best';
  if (isDecisive(score) && score < 0 && !isDecisive(best)) return 'bad';
  const loss = winningChances(best, position) - winningChances(score, position);
  return loss <= GOOD_LOSS ? 'good' : loss <= DOUBTFUL_LOSS ? 'doubtful' : 'bad';
}

/**
 * The turns that the book has judged, the best first: none outside the book, and only the winning
 * turn for the winner of a solved game. Nothing is searched, so this is safe to call on the main thread.
 */
export function bookTurns(position: Position): BookTurn[] {
  const scored = scoredTurns(position);
  return scored.map(({ turn, score }) => ({
    ...prospectsOf(score, position),
    turn,
    grade: gradeOf(score, scored[0]!.score, position),
  }));
}
