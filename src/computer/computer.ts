import { availableParallelism } from 'node:os';
import {
  beginsWith,
  currentPosition,
  gameOutcome,
  legalTurns,
  writeMove,
  type Game,
  type Move,
  type Turn,
} from '../rules/index.js';
import type { Hint } from './hint.js';
import type { Level } from './levels.js';
import { startPool } from './pool/pool.js';
import { reviewGame, type OnProgress, type Review } from './review.js';
import { situationOf } from './situation.js';

/** The computer player and coach, thinking off the main thread. */
export interface Computer {
  /** Rejects if the game is over. */
  chooseTurn(game: Game, level: Level, seed: number): Promise<Turn>;
  /** The best complete turn that begins with `pending`. Rejects if there is none. */
  hint(game: Game, pending: Move | null): Promise<Hint>;
  /** Runs only while no turn or hint is waiting. */
  review(game: Game, onProgress?: OnProgress): Promise<Review>;
  /** The jobs that no worker has started on yet. */
  waiting(): number;
  /** Ends the workers. Whatever was unanswered is rejected. */
  close(): Promise<void>;
}

const MOST_WORKERS = 4;

/** One core is left to the main thread. */
function defaultWorkers(): number {
  return Math.max(1, Math.min(MOST_WORKERS, availableParallelism() - 1));
}

function openTurns(game: Game): Turn[] {
  if (gameOutcome(game)) throw new RangeError('the game is over');
  return legalTurns(currentPosition(game));
}

/** No thread starts until there is something to think about. */
export function startComputer({
  workers = defaultWorkers(),
}: { workers?: number | undefined } = {}): Computer {
  const pool = startPool(workers);
  return {
    async chooseTurn(game, level, seed) {
      const turns = openTurns(game);
      return turns.length === 1
        ? turns[0]!
        : pool.run({ kind: 'turn', situation: situationOf(game), level, seed });
    },
    async hint(game, pending) {
      const turns = openTurns(game);
      if (pending && !turns.some((turn) => beginsWith(turn, pending))) {
        throw new RangeError(`no legal turn begins with ${writeMove(pending)}`);
      }
      return pool.run({ kind: 'hint', situation: situationOf(game), pending });
    },
    review: (game, onProgress) =>
      reviewGame(
        game,
        (situation, played, nodes) => pool.run({ kind: 'appraisal', situation, played, nodes }),
        onProgress,
      ),
    waiting: () => pool.waiting(),
    close: () => pool.close(),
  };
}
