import {
  bookTurns,
  RETRY_NODES,
  REVIEW_FORMAT,
  type Appraisal,
  type BookTurn,
  type Computer,
  type ComputerRefusal,
  type Hint,
  type Line,
  type OnProgress,
  type Review,
} from '../computer/index.js';
import type { Dependencies } from '../dependencies.js';
import { liveTies, refuseLive, TIE, type Audience, type Ties } from '../games/fair-play.js';
import { noteAdvice } from '../games/ladder.js';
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

/** Handlers reach the computer only through this gate, so no handler can give help with a game in progress. */

type Advice<Value> = Promise<Result<Value, GameRefusal | ComputerRefusal>>;

/** Each method refuses a position of a live game, and cuts a line short where it reaches one. */
export interface Coach {
  hint(game: Game, pending: Move | null): Advice<Hint>;
  lines(game: Game, pending: Move | null, count: number): Advice<Line[]>;
  /** Scores a game's last position as a review would. */
  appraise(game: Game): Advice<Appraisal>;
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

/** Cuts a line that starts from a position. */
type Cut = <Step extends Turn | string>(from: Position, line: readonly Step[]) => Step[];

function censorReview({ positions }: Game, review: Review, cut: Cut): Review {
  return {
    ...review,
    positions: review.positions.map((each, index) => ({ ...each, line: cut(positions[index]!, each.line) })),
  };
}

function coachFor(deps: Dependencies, computer: Computer, audience: Audience): Coach {
  const adviser = computer.askedBy(audience.userId);

  /**
   * Guards advice on the last of `positions`, and on the others in passing. It checks before the search, to spare
   * the search, and again after, since a live game may have moved meanwhile.
   */
  async function guarded<Found, Shown>(
    positions: readonly Position[],
    search: () => Advice<Found>,
    censor: (found: Found, cut: Cut) => Shown,
  ): Advice<Shown> {
    const isBarred = (tieOf: Ties): boolean =>
      tieOf(positions.at(-1)!) > TIE.none || positions.some((position) => tieOf(position) === TIE.deep);
    if (isBarred(await liveTies(deps, audience))) return refuseLive(audience);
    const found = await search();
    if (!found.ok) return found;
    const tieOf = await liveTies(deps, audience);
    if (isBarred(tieOf)) return refuseLive(audience);
    // Advice on a game against the computer is allowed, but a win there is then a win with help.
    if (found.value) await noteAdvice(deps, audience.userId, positions.at(-1)!);
    return accept(censor(found.value, (from, line) => safePart(from, line, tieOf)));
  }

  /** For a search that gives one line from the game's last position. */
  function withLine<Found extends { line: readonly (Turn | string)[] }>(
    game: Game,
    search: () => Advice<Found>,
  ): Advice<Found> {
    const now = currentPosition(game);
    return guarded([now], search, (found, cut) => ({ ...found, line: cut(now, found.line) }));
  }

  return {
    hint: (game, pending) => withLine(game, () => adviser.hint(game, pending)),
    appraise: (game) => withLine(game, () => adviser.appraise(game, RETRY_NODES)),
    lines: (game, pending, count) =>
      guarded(
        [currentPosition(game)],
        () => adviser.lines(game, pending, count),
        (lines, cut) => lines.map((line) => ({ ...line, turns: cut(currentPosition(game), line.turns) })),
      ),
    book: (position) => guarded([position], () => Promise.resolve(accept(position)), bookTurns),
    savedReview: ({ id, game }) =>
      guarded(
        game.positions,
        async () => accept(await loadReview(deps, id)),
        (review, cut) => review && censorReview(game, review, cut),
      ),
    review: ({ id, game }, onProgress) =>
      guarded(
        game.positions,
        async () => {
          const made = await adviser.review(game, onProgress);
          if (made.ok) await saveReview(deps, id, made.value);
          return made;
        },
        (review, cut) => censorReview(game, review, cut),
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
