import { beginsWith, type Move, type Position, type Turn } from '../rules/index.js';
import { verdictOf, type Verdict } from './chances.js';
import type { ShouldStop } from './search/context.js';
import { searchLines, type Finding } from './search/search.js';
import type { Situation } from './situation.js';
import { tunedWeights } from './weights.js';

/** A turn and the play expected after it, with what it is worth to the side that plays it. */
export interface Line extends Verdict {
  readonly turns: readonly Turn[];
}

export function lineOf({ line, score }: Finding, position: Position): Line {
  return { ...verdictOf(score, position), turns: line };
}

/** The best `count` turns that begin with `pending`, the best first. */
export function findLines(
  situation: Situation,
  pending: Move | null,
  count: number,
  shouldStop: ShouldStop,
): Line[] {
  const { position } = situation;
  const among = (turn: Turn): boolean => pending === null || beginsWith(turn, pending);
  const plan = { weights: tunedWeights(position.rules), among, shouldStop };
  return searchLines(situation, plan, count).map((finding) => lineOf(finding, position));
}
