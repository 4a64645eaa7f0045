import { beginsWith, writeMove, type Turn } from '../rules/index.js';
import { search } from './search/search.js';
import type { Situation } from './situation.js';
import { tunedWeights } from './weights.js';

/** What a position is worth to the side to move. */
export interface Appraisal {
  readonly score: number;
  /** The best turn and the play expected after it, written. Empty when the game is over. */
  readonly line: readonly string[];
}

/**
 * The best that the mover has besides the turn `played`. Limited by nodes, not time, so that a review reads
 * the same however busy the machine was.
 */
export function appraise(situation: Situation, played: Turn | null, nodes: number): Appraisal {
  const { score, line } = search(situation, {
    weights: tunedWeights(situation.position.rules),
    shouldStop: (visited) => visited >= nodes,
    among: (turn) => !played || !beginsWith(turn, played),
  });
  return { score, line: line.map(writeMove) };
}
