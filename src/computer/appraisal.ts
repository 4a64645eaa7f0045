import { beginsWith, writeMove, type Turn } from '../rules/index.js';
import { search } from './search/search.js';
import type { Situation } from './situation.js';
import { tunedWeights } from './weights.js';

/** One turn of a game beside the best there was. Scores are the mover's. */
export interface Appraisal {
  /** Written; null when there is no turn. */
  readonly best: string | null;
  readonly bestScore: number;
  readonly playedScore: number;
}

/** Limited by nodes, not time, so that a review reads the same however busy the machine was. */
export function appraise(situation: Situation, played: Turn | null, nodes: number): Appraisal {
  const plan = {
    weights: tunedWeights(situation.position.rules),
    shouldStop: (visited: number) => visited >= nodes,
  };
  const {
    line: [best],
    score,
  } = search(situation, plan);
  const playedScore =
    best && played && !beginsWith(played, best)
      ? search(situation, {
          ...plan,
          shouldStop: (visited) => visited >= nodes / 2,
          among: (turn) => beginsWith(turn, played),
        }).score
      : score;
  return { best: best ? writeMove(best) : null, bestScore: score, playedScore };
}
