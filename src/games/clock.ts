/**
 * Every rule of a game's clock. A clock runs only against a player who has been shown the position and its true
 * deadline, so it stops whenever a board is on its way.
 */
import { DAY, MINUTE } from '../time.js';
import { hasBank, isLive, PACES, type Pace } from './paces.js';

/** The player to move has yet to be shown the board. */
interface Stopped {
  readonly state: 'stopped';
  /** `unreachable`: in a game across servers, the bot cannot post a board in the player's channel. */
  readonly why: 'turn' | 'question' | 'interruption' | 'unreachable';
  readonly since: number;
  /** The time that the player will have once the board is shown. */
  readonly left: number;
  /** The most that `left` can be: the time for the whole turn, or what was in the bank when the clock last stopped. */
  readonly whole: number;
  readonly closesAt: number;
}

interface Running {
  readonly state: 'running';
  /** Never earlier than the deadline on the player's screen. */
  readonly deadline: number;
  /** Time lost to outages, which no board has shown yet. */
  readonly owed: number;
  readonly whole: number;
  readonly remindAt: number | null;
  /** When to call a player who has been shown the board only by an edit, which notifies nobody. */
  readonly callAt?: number;
}

export type Clock =
  | Stopped
  | Running
  /** A person is to move against the computer. */
  | { readonly state: 'untimed'; readonly closesAt: number }
  /** The computer is to move. From `overdueAt`, any process may play its turn. */
  | { readonly state: 'thinking'; readonly overdueAt: number }
  /** The referee ends a game whose clock comes to either of these. */
  | { readonly state: 'timed-out' | 'abandoned' }
  /** The game has ended, or has been set aside. */
  | { readonly state: 'off' };

export type ClockEvent =
  | { readonly kind: 'turn'; readonly allowance: number | 'untimed' | 'thinking' }
  /** The move stopped at a choice, which is part of the same turn. */
  | { readonly kind: 'question'; readonly sentAt: number }
  /** A board has appeared, which was drawn at `drawnAt` from the clock `drawn`. */
  | { readonly kind: 'shown'; readonly drawn: Clock; readonly drawnAt: number; readonly callAt?: number }
  /** The player's board is gone, perhaps for the last `lost` milliseconds. The clock waits for another. */
  | { readonly kind: 'board-lost'; readonly why: Stopped['why']; readonly lost: number }
  /** The player could not reach the bot for the last `lost` milliseconds. */
  | { readonly kind: 'outage'; readonly lost: number }
  | { readonly kind: 'system-clock-set-back'; readonly by: number }
  /** The referee looks at the clock. Every move sent before `heardAt` has been dealt with. */
  | { readonly kind: 'due'; readonly heardAt: number };

/** A game with no clock running closes after this. */
const IDLE_LIMIT = 30 * DAY;
/** How long a process has to play the computer's turn: the one that saved the move, then any that takes over. */
const THINKING = { first: 4000, takenOver: 8000 };
/** The least time in which to answer a question, except from a bank. */
const TIME_TO_ANSWER = 10_000;
/** If a mid-turn question takes longer than this to appear, its player may have left, and is pinged. */
const PROMPT_QUESTION = 5000;
/** Owed time up to this is added silently, since it is too little to justify a new board and a ping. */
const GRACE = 10_000;

/** A bank is not charged for the time that a phone takes to load a board, nor for the time to come back when called. */
const UNCHARGED = { loading: 1000, comingBack: 15_000 };
/** A board that takes no longer than this to appear is never replaced for being late. */
const PROMPT_BOARD = 2000;

/** An outage that ends this close to a deadline leaves the player too little time to notice. */
function nearDeadline(pace: Pace): number {
  return Math.max(MINUTE / 2, hasBank(pace) ? 0 : Math.min(PACES[pace].time / 2, 10 * MINUTE));
}

/** How long a game waits for a player who cannot be reached to take it up somewhere else. */
function timeToTakeUp(pace: Pace): number {
  return isLive(pace) ? 10 * MINUTE : 3 * DAY;
}

function stopped(why: Stopped['why'], whole: number, time: number, pace: Pace, now: number): Stopped {
  const left = Math.max(0, Math.min(whole, time));
  const closesAt = now + (why === 'unreachable' ? timeToTakeUp(pace) : IDLE_LIMIT);
  return { state: 'stopped', why, since: now, left, whole: hasBank(pace) ? left : whole, closesAt };
}

/** Whether a fault has kept the player to move waiting. The player is then notified, and told why. */
export function isInterrupted(clock: Clock, now: number): boolean {
  if (clock.state !== 'stopped') return false;
  return clock.why === 'question' ? now - clock.since > PROMPT_QUESTION : clock.why !== 'turn';
}

/** Whether a clock has waited for its board for more than a moment. */
export function wasHeldUp(clock: Clock, now: number): boolean {
  return clock.state === 'stopped' && (clock.why === 'unreachable' || now - clock.since > GRACE);
}

/** When a game closes if its player to move is still out of reach; undefined if they are not. */
export function waitsUntil(clock: Clock): number | undefined {
  return clock.state === 'stopped' && clock.why === 'unreachable' ? clock.closesAt : undefined;
}

/** The running clock that a board drawn at `now` shows; undefined if nobody is timed. */
export function onBoard(clock: Clock, pace: Pace, now: number): Running | undefined {
  if (clock.state === 'running' && clock.owed === 0) return clock;
  if (clock.state !== 'running' && clock.state !== 'stopped') return undefined;
  const { whole } = clock;
  const isLateQuestion = clock.state === 'stopped' && clock.why === 'question' && isInterrupted(clock, now);
  const left =
    clock.state === 'running'
      ? Math.max(clock.deadline - now, Math.min(whole, timeLeft(clock, now)))
      : isLateQuestion
        ? whole
        : clock.left;
  const uncharged =
    hasBank(pace) && clock.state === 'stopped'
      ? UNCHARGED[isInterrupted(clock, now) ? 'comingBack' : 'loading']
      : 0;
  const remindAt = now + left - (PACES[pace].warning ?? Infinity);
  return {
    state: 'running',
    deadline: now + left + uncharged,
    owed: 0,
    whole,
    remindAt: remindAt > now ? remindAt : null,
  };
}

/** What the player to move has left at a moment. Below zero, a move sent then is too late. */
export function timeLeft(clock: Clock, at: number): number {
  if (clock.state === 'running') return clock.deadline + clock.owed - at;
  return clock.state === 'stopped' ? clock.left : Infinity;
}

/** What is in the bank of the player to move at a moment. Uncharged time never adds to it. */
export function bankLeft(clock: Clock, at: number): number {
  return 'whole' in clock ? Math.max(0, Math.min(clock.whole, timeLeft(clock, at))) : 0;
}

/** Whether the deadline is close enough for the board to carry a warning. */
export function isRunningOut(clock: Clock, pace: Pace, now: number): boolean {
  return (onBoard(clock, pace, now)?.deadline ?? Infinity) - now <= (PACES[pace].warning ?? -Infinity);
}

/** When the referee must next look at the clock. */
export function dueAt(clock: Clock): number | null {
  if (clock.state === 'running')
    return Math.min(clock.deadline, clock.remindAt ?? Infinity, clock.callAt ?? Infinity);
  if (clock.state === 'thinking') return clock.overdueAt;
  return 'closesAt' in clock ? clock.closesAt : null;
}

/** Whether a change of the clock calls for a new board: to start the clock again, or as a reminder. */
export function needsShowing(before: Clock, after: Clock): boolean {
  if (after.state === 'stopped')
    return before.state !== 'stopped' || before.since !== after.since || before.why !== after.why;
  if (before.state === 'running' && after.state === 'running')
    return before.deadline === after.deadline && before.remindAt !== null && after.remindAt === null;
  return (before.state === 'off') !== (after.state === 'off');
}

function whenShown(
  clock: Clock,
  { drawn, drawnAt, callAt }: ClockEvent & { kind: 'shown' },
  pace: Pace,
  now: number,
): Clock {
  const promised = onBoard(drawn, pace, drawnAt);
  if (!promised || promised === drawn) return clock;
  if (clock.state === 'running') {
    const owed = Math.max(0, clock.owed - (drawn.state === 'running' ? drawn.owed : 0));
    return { ...(promised.deadline > clock.deadline ? promised : clock), owed };
  }
  // A clock that was stopped after the drawing is waiting for a later board.
  if (clock.state !== 'stopped' || needsShowing(drawn, clock)) return clock;
  const onItsWay = Math.max(0, now - drawnAt);
  const hasMissedPlayer = isInterrupted(clock, now) && !isInterrupted(clock, drawnAt);
  return hasMissedPlayer || onItsWay > Math.max(PROMPT_BOARD, (promised.deadline - drawnAt) / 2)
    ? stopped('interruption', clock.whole, clock.whole, pace, now)
    : { ...promised, deadline: promised.deadline + onItsWay, ...(callAt && { callAt }) };
}

/**
 * A deadline far off stands until a board shows the later one. A near one is replaced at once: by a whole turn, or by
 * what the bank held when the outage began.
 */
function afterOutage(clock: Running, lost: number, pace: Pace, now: number): Clock {
  const left = hasBank(pace) ? timeLeft(clock, now) + lost : clock.whole;
  if (clock.deadline < now + nearDeadline(pace)) return stopped('interruption', clock.whole, left, pace, now);
  return { ...clock, owed: clock.owed + lost, remindAt: clock.remindAt && clock.remindAt + lost };
}

function whenDue(clock: Clock, heardAt: number, pace: Pace, now: number): Clock {
  if ((dueAt(clock) ?? Infinity) > now) return clock;
  if (clock.state === 'thinking') return { ...clock, overdueAt: now + THINKING.takenOver };
  if (clock.state !== 'running') return dueAt(clock)! > heardAt ? clock : { state: 'abandoned' };
  const { deadline, owed, whole } = clock;
  const isPast = (time: number | null | undefined): boolean => (time ?? Infinity) <= now;
  if (deadline > now)
    return {
      ...clock,
      remindAt: isPast(clock.remindAt) ? null : clock.remindAt,
      callAt: isPast(clock.callAt) ? undefined : clock.callAt,
    };
  if (owed > GRACE)
    return stopped('interruption', whole, Math.max(owed, hasBank(pace) ? 0 : nearDeadline(pace)), pace, now);
  if (owed > 0) return { ...clock, deadline: deadline + owed, owed: 0 };
  return deadline > heardAt ? clock : { state: 'timed-out' };
}

/** The one way a clock changes. An event that changes nothing gives the same object back. */
export function nextClock(clock: Clock, event: ClockEvent, pace: Pace, now: number): Clock {
  switch (event.kind) {
    case 'turn':
      if (event.allowance === 'thinking') return { state: 'thinking', overdueAt: now + THINKING.first };
      if (event.allowance === 'untimed') return { state: 'untimed', closesAt: now + IDLE_LIMIT };
      return stopped('turn', event.allowance, event.allowance, pace, now);
    case 'question': {
      if (!('whole' in clock)) return clock;
      const left = Math.max(hasBank(pace) ? 0 : TIME_TO_ANSWER, timeLeft(clock, event.sentAt));
      return stopped('question', clock.whole, left, pace, now);
    }
    case 'shown':
      return whenShown(clock, event, pace, now);
    case 'board-lost':
      return 'whole' in clock
        ? stopped(event.why, clock.whole, timeLeft(clock, now) + event.lost, pace, now)
        : clock;
    case 'outage':
      if (clock.state === 'running') return afterOutage(clock, event.lost, pace, now);
      return 'closesAt' in clock ? { ...clock, closesAt: clock.closesAt + event.lost } : clock;
    case 'system-clock-set-back':
      // A deadline on screen stands, which can only favour the player.
      if (clock.state === 'thinking') return { ...clock, overdueAt: now };
      return 'closesAt' in clock ? { ...clock, closesAt: clock.closesAt - event.by } : clock;
    case 'due':
      return whenDue(clock, event.heardAt, pace, now);
  }
}
