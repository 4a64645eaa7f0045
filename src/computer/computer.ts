import { availableParallelism } from 'node:os';
import type { Game, Turn } from '../rules/index.js';
import { createAdvisers, type Adviser } from './adviser.js';
import type { Strength } from './levels.js';
import { startPool } from './pool/pool.js';
import { openTurns, situationOf } from './situation.js';

/** The computer player and coach, thinking off the main thread. */
export interface Computer {
  /** Rejects if the game is over. */
  chooseTurn(game: Game, strength: Strength, seed: number): Promise<Turn>;
  askedBy(userId: string): Adviser;
  /** The jobs that no worker has started on yet. */
  waiting(): number;
  /** Ends the workers. Whatever was unanswered is rejected. */
  close(): Promise<void>;
}

export interface ComputerOptions {
  readonly workers?: number;
  /** The longest that one search may take. */
  readonly thinkingMs?: number;
}

const MOST_WORKERS = 4;

/** One core is left to the main thread. */
function defaultWorkers(): number {
  return Math.max(1, Math.min(MOST_WORKERS, availableParallelism() - 1));
}

/** No thread starts until there is something to think about. */
export function startComputer({ workers = defaultWorkers(), thinkingMs }: ComputerOptions = {}): Computer {
  const pool = startPool(workers, thinkingMs);
  return {
    async chooseTurn(game, strength, seed) {
      const turns = openTurns(game);
      return turns.length === 1
        ? turns[0]!
        : pool.run({ kind: 'turn', situation: situationOf(game), strength, seed });
    },
    askedBy: createAdvisers(pool),
    waiting: () => pool.waiting(),
    close: () => pool.close(),
  };
}
