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
import type { Hint } from './hint.js';
import type { Line } from './lines.js';
import type { Pool } from './pool/pool.js';
import { reviewGame, type Appraisal, type OnProgress, type Review } from './review.js';
import { openTurns, situationOf, type Situation } from './situation.js';

type Share<Value> = (
  key: string,
  start: (report: OnProgress) => Promise<Value>,
  listener?: OnProgress,
) => Promise<Value>;

/** Runs one job for each key. A caller whose key is already in flight shares its result and its later progress. */
function shareWork<Value>(): Share<Value> {
  const underWay = new Map<string, { result: Promise<Value>; listeners: OnProgress[] }>();
  return (key, start, listener) => {
    let work = underWay.get(key);
    if (!work) {
      const listeners: OnProgress[] = [];
      const result = start((done, total) => listeners.forEach((each) => each(done, total)));
      work = { result: result.finally(() => underWay.delete(key)), listeners };
      underWay.set(key, work);
    }
    if (listener) work.listeners.push(listener);
    return work.result;
  };
}

/** Enough for a review, with a hint and an analysis while it runs. */
export const SEARCHES_PER_USER = 3;

export type ComputerRefusal = { readonly reason: 'still-thinking' };

/** A request is refused at once if the user already has `SEARCHES_PER_USER` searches unanswered. */
type Advice<Value> = Promise<Result<Value, ComputerRefusal>>;

export interface Adviser {
  /** The best complete turn that begins with `pending`. Rejects if there is none. */
  hint(game: Game, pending: Move | null): Advice<Hint>;
  /** The best `count` complete turns that begin with `pending`, the best first. Rejects if there is none. */
  lines(game: Game, pending: Move | null, count: number): Advice<Line[]>;
  /** Scores one position as a review would, but with a hint's priority in the queue. */
  appraise(game: Game, nodes: number): Advice<Appraisal>;
  /** Runs only while nothing else is waiting. Users who ask for the same game share one search. */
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
