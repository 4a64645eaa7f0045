import {
  bookTurns,
  RETRY_NODES,
  REVIEW_FORMAT,
  reviewLastPosition,
  type BookTurn,
  type Computer,
  type ComputerRefusal,
  type Hint,
  type Line,
  type OnProgress,
  type Review,
  type ReviewedPosition,
} from '../computer/index.js';
import type { Dependencies } from '../dependencies.js';
import type { Audience } from '../games/fair-play.js';
import { liveTies, mayAdvise, refuseLive, TIE, type Ties } from '../games/fair-play.js';
import type { GameRefusal } from '../games/refusals.js';
import {
  accept,
  applyTurn,
  currentPosition,
  readTurn,
  writeMove,
  type Game,
  type Move,
  type Position,
  type Result,
  type Turn,
} from '../rules/index.js';
import type { Study } from '../study/studies.js';
import { DAY } from '../time.js';

/** The one gate in front of the computer. Handlers have no other way to it, so none can help with a live game. */

type Advice<Value> = Promise<Result<Value, GameRefusal | ComputerRefusal>>;

/** Each method refuses a position of a live game, and cuts a line short where it reaches one. */
export interface Coach {
  hint(game: Game, pending: Move | null): Advice<Hint>;
  lines(game: Game, pending: Move | null, count: number): Advice<Line[]>;
  /** Judges a game's last position as a review would. */
  appraise(game: Game): Advice<ReviewedPosition>;
  book(position: Position): Advice<readonly BookTurn[]>;
  /** Undefined if there is no review yet, or only one in an earlier format. */
  savedReview(study: Study): Advice<Review | undefined>;
  /** Makes a review and saves it. */
  review(study: Study, onProgress: OnProgress): Advice<Review>;
}

export interface Gate {
  askedBy(audience: Audience): Coach;
  /** The jobs that no worker has started on yet. */
  waiting(): number;
}

export const REVIEW_LIFE = 30 * DAY;

/** The turns of a line that can be shown without saying what to play in a live game. */
function safePart<Step extends Turn | string>(from: Position, line: readonly Step[], tieOf: Ties): Step[] {
  let position = from;
  const cut = line.findIndex((step) => {
    const turn = readTurn(position, typeof step === 'string' ? step : writeMove(step));
    if (!turn.ok || tieOf(position) >= TIE.standsEarly) return true;
    position = applyTurn(position, turn.value);
    return false;
  });
  return line.slice(0, cut === -1 ? undefined : cut);
}

function coachFor(deps: Dependencies, computer: Computer, audience: Audience): Coach {
  const adviser = computer.askedBy(audience.userId);

  /** Checks before the search, to spare it, and again after, since a live game may have moved meanwhile. */
  async function guarded<Found, Shown>(
    isBarred: (tieOf: Ties) => boolean,
    search: () => Advice<Found>,
    censor: (found: Found, tieOf: Ties) => Shown,
  ): Advice<Shown> {
    if (isBarred(await liveTies(deps, audience))) return refuseLive(audience);
    const found = await search();
    if (!found.ok) return found;
    const tieOf = await liveTies(deps, audience);
    return isBarred(tieOf) ? refuseLive(audience) : accept(censor(found.value, tieOf));
  }

  const isLive = (game: Game) => (tieOf: Ties) => tieOf(currentPosition(game)) > TIE.none;
  const followsLive = (game: Game) => (tieOf: Ties) =>
    isLive(game)(tieOf) || game.positions.some((position) => tieOf(position) === TIE.deep);
  const censorReview = (game: Game, review: Review, tieOf: Ties): Review => ({
    ...review,
    positions: review.positions.map((each, index) => ({
      ...each,
      line: safePart(game.positions[index]!, each.line, tieOf),
    })),
  });

  return {
    hint: (game, pending) =>
      guarded(
        isLive(game),
        () => adviser.hint(game, pending),
        (hint, tieOf) => ({ ...hint, line: safePart(currentPosition(game), hint.line, tieOf) }),
      ),
    lines: (game, pending, count) =>
      guarded(
        isLive(game),
        () => adviser.lines(game, pending, count),
        (lines, tieOf) =>
          lines.map((line) => ({ ...line, turns: safePart(currentPosition(game), line.turns, tieOf) })),
      ),
    appraise: (game) =>
      guarded(
        isLive(game),
        () => adviser.appraise(game, RETRY_NODES),
        (appraisal, tieOf) =>
          reviewLastPosition(game, {
            ...appraisal,
            line: safePart(currentPosition(game), appraisal.line, tieOf),
          }),
      ),
    async book(position) {
      const allowed = await mayAdvise(deps, audience, position);
      return allowed.ok ? accept(bookTurns(position)) : allowed;
    },
    savedReview: ({ id, game }) =>
      guarded(
        followsLive(game),
        async () => accept(await loadReview(deps, id)),
        (review, tieOf) => review && censorReview(game, review, tieOf),
      ),
    review: ({ id, game }, onProgress) =>
      guarded(
        followsLive(game),
        async () => {
          const made = await adviser.review(game, onProgress);
          if (made.ok) await saveReview(deps, id, made.value);
          return made;
        },
        (review, tieOf) => censorReview(game, review, tieOf),
      ),
  };
}

async function loadReview({ db }: Dependencies, id: string): Promise<Review | undefined> {
  const row = await db.selectFrom('reviews').select('analysis').where('id', '=', id).executeTakeFirst();
  const review = row && (JSON.parse(row.analysis) as Review);
  return review?.format === REVIEW_FORMAT ? review : undefined;
}

async function saveReview({ db, now }: Dependencies, id: string, review: Review): Promise<void> {
  const row = { id, analysis: JSON.stringify(review), created_at: now() };
  await db
    .insertInto('reviews')
    .values(row)
    .onConflict((conflict) => conflict.column('id').doUpdateSet(row))
    .execute();
}

export function gateTo(computer: Computer, deps: Dependencies): Gate {
  return { askedBy: (audience) => coachFor(deps, computer, audience), waiting: () => computer.waiting() };
}
