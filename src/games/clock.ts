/** A clock runs only against a player who has been shown the position and its true deadline. */
import {
  computerSide,
  haveBothMoved,
  isComputerToMove,
  sideToMove,
  type Clock,
  type SeatedGame,
} from './game.js';
import { FIRST_TURN, IDLE_LIMIT, PACES } from './paces.js';

/** How long the process that saved a move has to play the computer's reply, before any other may. */
const COMPUTER_HEAD_START = 4000;

/** The least time in which to answer a question. */
const TIME_TO_ANSWER = 10_000;

/** A question that takes longer than this to appear may find its player gone. */
const PROMPT_QUESTION = 5000;

/** The time for the turn in hand. A first turn may come long after its player last looked. */
function wholeTurn(game: SeatedGame): number {
  const { turn } = PACES[game.pace];
  return haveBothMoved(game) ? turn : Math.max(turn, FIRST_TURN);
}

/** Stops the clock until the board is shown. It then runs for `spare`, or with none for a whole turn. */
export function withStoppedClock(game: SeatedGame, now: number, spare = 0): SeatedGame {
  const wait = isComputerToMove(game) ? COMPUTER_HEAD_START : IDLE_LIMIT;
  return { ...game, clock: { running: false, deadline: now + wait, spare, remindAt: null } };
}

/** A question is part of the turn, so the clock keeps what is left of it. */
export function timeLeftAtQuestion({ clock }: SeatedGame, now: number): number {
  if (!clock?.running) return clock?.spare ?? 0;
  return Math.max(TIME_TO_ANSWER, clock.deadline + clock.spare - now);
}

/** Whether a fault has kept the player to move waiting: they then get a real notification, and are told why. */
export function wasInterrupted(game: SeatedGame, now: number): boolean {
  const seat = game.seats[sideToMove(game)];
  if (game.clock?.running !== false || computerSide(game) || seat.kind !== 'person') return false;
  return game.shownAt !== null || (game.pending !== null && now - seat.actedAt > PROMPT_QUESTION);
}

function timeLeftOnceShown(game: SeatedGame, { running, deadline, spare }: Clock, now: number): number {
  const whole = wholeTurn(game);
  if (running) return Math.max(deadline - now, Math.min(whole, deadline + spare - now));
  const isLateQuestion = game.shownAt === null && wasInterrupted(game, now);
  return spare === 0 || isLateQuestion ? whole : Math.min(whole, spare);
}

/** The clock as it is once the board has been shown at `now`. Nobody is timed against the computer. */
export function clockOnceShown(game: SeatedGame, now: number): Clock | null {
  const { clock } = game;
  if (!clock || computerSide(game) || (clock.running && clock.spare === 0)) return clock;
  const deadline = now + timeLeftOnceShown(game, clock, now);
  const remindAt = deadline - (PACES[game.pace].warning ?? Infinity);
  return { running: true, deadline, spare: 0, remindAt: remindAt > now ? remindAt : null };
}

/** The game once a board that was drawn at `drawnAt` has appeared. The time on its way is not the player's. */
export function withClockStarted(game: SeatedGame, drawnAt: number, now: number): SeatedGame {
  const clock = clockOnceShown(game, drawnAt);
  // A game that was set aside has been mended, and needs a board with a deadline.
  if (!clock) return withStoppedClock(game, now);
  if (!clock.running || game.clock?.running) return { ...game, clock };
  const onItsWay = Math.max(0, now - drawnAt);
  const isLateQuestion = wasInterrupted(game, now) && !wasInterrupted(game, drawnAt);
  return isLateQuestion || onItsWay > (clock.deadline - drawnAt) / 2
    ? withStoppedClock(game, now)
    : { ...game, clock: { ...clock, deadline: clock.deadline + onItsWay } };
}

/** Whether the deadline is close enough for the board to carry a warning. */
export function isRunningOut(game: SeatedGame, now: number): boolean {
  const clock = clockOnceShown(game, now);
  const { warning } = PACES[game.pace];
  return clock?.running === true && warning !== undefined && clock.deadline - now <= warning;
}
