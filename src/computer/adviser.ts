/** The searches that a user can ask for, and the limit that keeps one user from filling the queue. */
import {
  accept,
  beginsWith,
  refuse,
  writeMove,
  writePosition,
  type Game,
  type Move,
  type Result,
} from '../rules/index.js';
import type { Appraisal } from './appraisal.js';
import type { Hint } from './hint.js';
import type { Line } from './lines.js';
import type { Pool } from './pool/pool.js';
import { shareWork } from './pool/shared-work.js';
import { reviewGame, type OnProgress, type Review } from './review.js';
import { openTurns, situationOf, type Situation } from './situation.js';

/** Enough for a review, with a hint and an analysis while it runs. */
export const SEARCHES_PER_USER = 3;

export type ComputerRefusal = { readonly reason: 'still-thinking' };

/** Refused at once if the user already has `SEARCHES_PER_USER` unanswered. */
type Advice<Value> = Promise<Result<Value, ComputerRefusal>>;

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

function situationToPlay(game: Game, pending: Move | null): Situation {
  const turns = openTurns(game);
  if (pending && !turns.some((turn) => beginsWith(turn, pending))) {
    throw new RangeError(`no legal turn begins with ${writeMove(pending)}`);
  }
  return situationOf(game);
}

function keyOf({ positions: [start], turns }: Game): string {
  return [start!.rules, writePosition(start!), ...turns.map(writeMove)].join(' ');
}

export function createAdvisers(pool: Pool): (userId: string) => Adviser {
  const shareReview = shareWork<Review>();
  const unanswered = new Map<string, number>();

  function startReview(game: Game, report: OnProgress): Promise<Review> {
    return reviewGame(
      game,
      (situation, played, nodes) => pool.runWhenFree({ kind: 'appraisal', situation, played, nodes }),
      report,
    );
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

  return (userId) => ({
    hint: (game, pending) =>
      withinLimit(userId, () =>
        pool.run({ kind: 'hint', situation: situationToPlay(game, pending), pending }),
      ),
    lines: (game, pending, count) =>
      withinLimit(userId, () =>
        pool.run({ kind: 'lines', situation: situationToPlay(game, pending), pending, count }),
      ),
    appraise: (game, nodes) =>
      withinLimit(userId, () =>
        pool.run({ kind: 'appraisal', situation: situationOf(game), played: null, nodes }),
      ),
    review: (game, onProgress) =>
      withinLimit(userId, () => shareReview(keyOf(game), (report) => startReview(game, report), onProgress)),
  });
}
