import { currentPosition, gameOutcome, type Game, type Turn } from '../rules/index.js';
import { searchAtLevel, THINKING_MS, type Level } from './levels.js';
import { isDecisive, inSeeds, pliesToEnd } from './scores.js';
import { search } from './search/search.js';
import { situationOf } from './situation.js';
import { tunedWeights } from './weights.js';

export type Effort = { readonly ms: number } | { readonly level: Level; readonly seed: number };

export interface BestTurn {
  /** Null when the game is over. */
  readonly turn: Turn | null;
  /** The mover's lead in about seeds; for a forced win 1000 less the turns left, and its negative for a loss. */
  readonly score: number;
  /** The last iteration finished, in turns of both sides. */
  readonly depth: number;
  /** The positions that the search visited. */
  readonly nodes: number;
}

const REPORTED_WIN = 1000;

/** Thinks on the calling thread. A bot should use `startComputer` instead. */
export function bestTurn(game: Game, effort: Effort): BestTurn {
  const deadline = performance.now() + ('ms' in effort ? effort.ms : THINKING_MS);
  if (gameOutcome(game)?.winner === null) return { turn: null, score: 0, depth: 0, nodes: 0 };

  const shouldStop = (): boolean => performance.now() >= deadline;
  const { line, score, depth, nodes } =
    'ms' in effort
      ? search(situationOf(game), { weights: tunedWeights(currentPosition(game).rules), shouldStop })
      : searchAtLevel(situationOf(game), effort.level, effort.seed, shouldStop);
  const reported = isDecisive(score) ? Math.sign(score) * (REPORTED_WIN - pliesToEnd(score)) : inSeeds(score);
  return { turn: line[0] ?? null, score: reported, depth, nodes };
}
