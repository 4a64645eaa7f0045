/** The opening books, as players and level 6 use them. */
import { legalTurns, writeMove, type Position, type Turn } from '../rules/index.js';
import { bookScores } from './book-file.js';
import { verdictOf, winningChances, type Verdict } from './chances.js';
import { isDecisive } from './scores.js';

export type Grade = 'best' | 'good' | 'doubtful' | 'bad';

export interface BookTurn extends Verdict {
  readonly turn: Turn;
  /** Beside the best turn of the position, however good or bad that is. */
  readonly grade: Grade;
}

export interface ScoredTurn {
  readonly turn: Turn;
  readonly score: number;
}

/** The most winning chances that a turn of each grade gives up. */
const GOOD_LOSS = 0.05;
const DOUBTFUL_LOSS = 0.125;

/** The best first. */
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
 * The turns that the book has judged, the best first: none once play has left it, and the winning one
 * alone for the winner of a solved game. Nothing is searched, so it may be asked on the main thread.
 */
export function bookTurns(position: Position): BookTurn[] {
  const scored = scoredTurns(position);
  return scored.map(({ turn, score }) => ({
    ...verdictOf(score, position),
    turn,
    grade: gradeOf(score, scored[0]!.score, position),
  }));
}
