/** A clock runs only against a player who has been shown the position and its true deadline. */
import {
  computerSide,
  haveBothMoved,
  isComputerToMove,
  sideToMove,
  type Clock,
  type Session,
} from './game.js';
import { FIRST_TURN, IDLE_LIMIT, PACES } from './paces.js';

/** How long the process that saved a move has to play the computer's reply, before any other may. */
const COMPUTER_HEAD_START = 4000;

/** The least time in which to answer a question. */
const TIME_TO_ANSWER = 10_000;

/** A question that takes longer than this to appear may find its player gone. */
const PROMPT_QUESTION = 5000;

/** The time for the turn in hand. A first turn may come long after its player last looked. */
function wholeTurn(session: Session): number {
  const { turn } = PACES[session.pace];
  return haveBothMoved(session) ? turn : Math.max(turn, FIRST_TURN);
}

/** Stops the clock until the board is shown. It then runs for `spare`, or with none for a whole turn. */
export function withStoppedClock(session: Session, now: number, spare = 0): Session {
  const wait = isComputerToMove(session) ? COMPUTER_HEAD_START : IDLE_LIMIT;
  return { ...session, clock: { running: false, deadline: now + wait, spare, remindAt: null } };
}

/** A question is part of the turn, so the clock keeps what is left of it. */
export function timeLeftAtQuestion({ clock }: Session, now: number): number {
  if (!clock?.running) return clock?.spare ?? 0;
  return Math.max(TIME_TO_ANSWER, clock.deadline + clock.spare - now);
}

/** Whether a fault has kept the player to move waiting: they then get a real notification, and are told why. */
export function wasInterrupted(session: Session, now: number): boolean {
  const seat = session.seats[sideToMove(session)];
  if (session.clock?.running !== false || computerSide(session) || seat.kind !== 'person') return false;
  return session.shownAt !== null || (session.pending !== null && now - seat.actedAt > PROMPT_QUESTION);
}

function timeLeftOnceShown(session: Session, { running, deadline, spare }: Clock, now: number): number {
  const whole = wholeTurn(session);
  if (running) return Math.max(deadline - now, Math.min(whole, deadline + spare - now));
  const isLateQuestion = session.shownAt === null && wasInterrupted(session, now);
  return spare === 0 || isLateQuestion ? whole : Math.min(whole, spare);
}

/** The clock as it is once the board has been shown at `now`. Nobody is timed against the computer. */
export function clockOnceShown(session: Session, now: number): Clock | null {
  const { clock } = session;
  if (!clock || computerSide(session) || (clock.running && clock.spare === 0)) return clock;
  const deadline = now + timeLeftOnceShown(session, clock, now);
  const remindAt = deadline - (PACES[session.pace].warning ?? Infinity);
  return { running: true, deadline, spare: 0, remindAt: remindAt > now ? remindAt : null };
}

/** The game once a board that was drawn at `drawnAt` has appeared. The time on its way is not the player's. */
export function withClockStarted(session: Session, drawnAt: number, now: number): Session {
  const clock = clockOnceShown(session, drawnAt);
  // A game that was set aside has been mended, and needs a board with a deadline.
  if (!clock) return withStoppedClock(session, now);
  if (!clock.running || session.clock?.running) return { ...session, clock };
  const onItsWay = Math.max(0, now - drawnAt);
  const isLateQuestion = wasInterrupted(session, now) && !wasInterrupted(session, drawnAt);
  return isLateQuestion || onItsWay > (clock.deadline - drawnAt) / 2
    ? withStoppedClock(session, now)
    : { ...session, clock: { ...clock, deadline: clock.deadline + onItsWay } };
}

/** Whether the deadline is close enough for the board to carry a warning. */
export function isRunningOut(session: Session, now: number): boolean {
  const clock = clockOnceShown(session, now);
  const { warning } = PACES[session.pace];
  return clock?.running === true && warning !== undefined && clock.deadline - now <= warning;
}
