import { availableParallelism } from 'node:os';
import {
  accept,
  beginsWith,
  currentPosition,
  gameOutcome,
  legalTurns,
  refuse,
  writeMove,
  writePosition,
  type Game,
  type Move,
  type Result,
  type Turn,
} from '../rules/index.js';
import type { Appraisal } from './appraisal.js';
import type { Hint } from './hint.js';
import type { Level } from './levels.js';
import type { Line } from './lines.js';
import { startPool } from './pool/pool.js';
import { shareWork } from './pool/shared-work.js';
import { reviewGame, type OnProgress, type Review } from './review.js';
import { situationOf } from './situation.js';

export type ComputerRefusal = { readonly reason: 'still-thinking' };

/** Refused at once if the user already has `SEARCHES_PER_USER` unanswered. */
type Advice<Value> = Promise<Result<Value, ComputerRefusal>>;

/** The searches that one user can ask for. */
export interface Adviser {
  /** The best complete turn that begins with `pending`. Rejects if there is none. */
  hint(game: Game, pending: Move | null): Advice<Hint>;
  /** The best `count` complete turns that begin with `pending`, the best first. Rejects if there is none. */
  lines(game: Game, pending: Move | null, count: number): Advice<Line[]>;
  /** One position, as a review judges it, but served as promptly as a hint. */
  appraise(game: Game, nodes: number): Advice<Appraisal>;
  /** Runs only while nothing else is waiting. Those who ask about the same turns share one search. */
  review(game: Game, onProgress?: OnProgress): Advice<Review>;
}

/** The computer player and coach, thinking off the main thread. */
export interface Computer {
  /** Rejects if the game is over. */
  chooseTurn(game: Game, level: Level, seed: number): Promise<Turn>;
  /** The best complete turn that begins with `pending`. Rejects if there is none. */
  hint(game: Game, pending: Move | null): Promise<Hint>;
  /** Runs only while no turn or hint is waiting. */
  review(game: Game, onProgress?: OnProgress): Promise<Review>;
  askedBy(userId: string): Adviser;
  /** The jobs that no worker has started on yet. */
  waiting(): number;
  /** Ends the workers. Whatever was unanswered is rejected. */
  close(): Promise<void>;
}

/** Enough for a review, with a hint and an analysis while it runs. */
export const SEARCHES_PER_USER = 3;
const MOST_WORKERS = 4;

/** One core is left to the main thread. */
function defaultWorkers(): number {
  return Math.max(1, Math.min(MOST_WORKERS, availableParallelism() - 1));
}

function openTurns(game: Game): Turn[] {
  if (gameOutcome(game)) throw new RangeError('the game is over');
  return legalTurns(currentPosition(game));
}

function checkPending(game: Game, pending: Move | null): void {
  const turns = openTurns(game);
  if (pending && !turns.some((turn) => beginsWith(turn, pending))) {
    throw new RangeError(`no legal turn begins with ${writeMove(pending)}`);
  }
}

function keyOf({ positions: [start], turns }: Game): string {
  return [start!.rules, writePosition(start!), ...turns.map(writeMove)].join(' ');
}

/** No thread starts until there is something to think about. */
export function startComputer({
  workers = defaultWorkers(),
}: { workers?: number | undefined } = {}): Computer {
  const pool = startPool(workers);
  const shareReview = shareWork<Review>();
  const unanswered = new Map<string, number>();

  async function hint(game: Game, pending: Move | null): Promise<Hint> {
    checkPending(game, pending);
    return pool.run({ kind: 'hint', situation: situationOf(game), pending });
  }

  async function lines(game: Game, pending: Move | null, count: number): Promise<Line[]> {
    checkPending(game, pending);
    return pool.run({ kind: 'lines', situation: situationOf(game), pending, count });
  }

  function review(game: Game, onProgress?: OnProgress): Promise<Review> {
    const start = (report: OnProgress): Promise<Review> =>
      reviewGame(
        game,
        (situation, played, nodes) => pool.runWhenFree({ kind: 'appraisal', situation, played, nodes }),
        report,
      );
    return shareReview(keyOf(game), start, onProgress);
  }

  async function withinLimit<Value>(userId: string, ask: () => Promise<Value>): Advice<Value> {
    const asked = unanswered.get(userId) ?? 0;
    if (asked >= SEARCHES_PER_USER) return refuse({ reason: 'still-thinking' });
    unanswered.set(userId, asked + 1);
    try {
      return accept(await ask());
    } finally {
      const left = unanswered.get(userId)! - 1;
      if (left === 0) unanswered.delete(userId);
      else unanswered.set(userId, left);
    }
  }

  return {
    async chooseTurn(game, level, seed) {
      const turns = openTurns(game);
      return turns.length === 1
        ? turns[0]!
        : pool.run({ kind: 'turn', situation: situationOf(game), level, seed });
    },
    hint,
    review,
    askedBy: (userId) => ({
      hint: (...request) => withinLimit(userId, () => hint(...request)),
      lines: (...request) => withinLimit(userId, () => lines(...request)),
      appraise: (game, nodes) =>
        withinLimit(userId, () =>
          pool.run({ kind: 'appraisal', situation: situationOf(game), played: null, nodes }),
        ),
      review: (...request) => withinLimit(userId, () => review(...request)),
    }),
    waiting: () => pool.waiting(),
    close: () => pool.close(),
  };
}
