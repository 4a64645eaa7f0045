import { currentPosition, gameOutcome, type Game, type Turn } from '../rules/index.js';
import { searchAtLevel, THINKING_MS, type Level } from './levels.js';
import { lineOf, type Line } from './lines.js';
import { reportedScore, WIN } from './scores.js';
import { searchLines } from './search/search.js';
import { situationOf } from './situation.js';
import { tunedWeights } from './weights.js';

export type Effort =
  /** `lines` is how many turns to score, one by default. They share the time. */
  { readonly ms: number; readonly lines?: number } | { readonly level: Level; readonly seed: number };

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
  const findings =
    'ms' in effort
      ? searchLines(
          situationOf(game),
          { weights: tunedWeights(position.rules), shouldStop },
          effort.lines ?? 1,
        )
      : [searchAtLevel(situationOf(game), effort.level, effort.seed, shouldStop)];
  const { line, score, depth, nodes } = findings[0]!;
  const lines = findings.map((finding) => lineOf(finding, position));
  return { turn: line[0]!, score: reportedScore(score), depth, nodes, lines };
}
