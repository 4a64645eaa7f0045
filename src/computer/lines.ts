/** The best turns of a position with their expected play, for the analysis board and `mraha best`. */
import {
  beginsWith,
  currentPosition,
  gameOutcome,
  type Game,
  type Move,
  type Position,
  type Turn,
} from '../rules/index.js';
import { prospectsOf, type Prospects } from './chances.js';
import { searchAtStrength, THINKING_MS, type Strength } from './levels.js';
import { reportedScore, WIN } from './scores.js';
import type { ShouldStop } from './search/context.js';
import { searchLines, type SearchResult } from './search/search.js';
import { situationOf, type Situation } from './situation.js';
import { tunedWeights } from './weights.js';

/** A turn and the play expected after it, with what it is worth to the side that plays it. */
export interface Line extends Prospects {
  readonly turns: readonly Turn[];
}

function lineOf({ line, score }: SearchResult, position: Position): Line {
  return { ...prospectsOf(score, position), turns: line };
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
  return searchLines(situation, plan, count).map((result) => lineOf(result, position));
}

export type Effort =
  /** `lines` is how many turns to score, one by default. They share the time. */
  { readonly ms: number; readonly lines?: number } | (Strength & { readonly seed: number });

export interface BestTurn {
  /** Null when the game is over. */
  readonly turn: Turn | null;
  /** The mover's lead in about seeds; for a forced win 1000 less the turns left, and its negative for a loss. */
  readonly score: number;
  /** The last iteration finished, in turns of both sides. */
  readonly depth: number;
  /** The positions that the search visited. */
  readonly nodes: number;
  /** The best first; none when the game is over. */
  readonly lines: readonly Line[];
}

/** Thinks on the calling thread. A bot should use `startComputer` instead. */
export function bestTurn(game: Game, effort: Effort): BestTurn {
  const deadline = performance.now() + ('ms' in effort ? effort.ms : THINKING_MS);
  const position = currentPosition(game);
  const outcome = gameOutcome(game);
  if (outcome) {
    const score = outcome.winner === null ? 0 : outcome.winner === position.toMove ? WIN : -WIN;
    return { turn: null, score: reportedScore(score), depth: 0, nodes: 0, lines: [] };
  }

  const shouldStop = (): boolean => performance.now() >= deadline;
  const results =
    'ms' in effort
      ? searchLines(
          situationOf(game),
          { weights: tunedWeights(position.rules), shouldStop },
          effort.lines ?? 1,
        )
      : [searchAtStrength(situationOf(game), effort, effort.seed, shouldStop)];
  const { line, score, depth, nodes } = results[0]!;
  const lines = results.map((result) => lineOf(result, position));
  return { turn: line[0]!, score: reportedScore(score), depth, nodes, lines };
}
