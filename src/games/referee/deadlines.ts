/** What becomes of a game when its time comes, as pure decisions. Undefined means that it has not. */
import { opponent } from '../../rules/index.js';
import { withStoppedClock } from '../clocks.js';
import { haveBothMoved, sideToMove, withEnding, type Session, type Verdict } from '../game.js';
import { withYellowCard } from '../match.js';
import { nearDeadline } from './outages.js';

/** Spare time up to this is let run out quietly, being too little to call a player back for. */
const GRACE = 10_000;

function verdictOnTime(session: Session): Verdict {
  if (!session.clock?.running) return { winner: null, reason: 'abandoned' };
  if (!haveBothMoved(session)) return { winner: null, reason: 'no-show' };
  return { winner: opponent(sideToMove(session)), reason: 'timeout' };
}

/** Every move sent before `heardAt` has been looked at. A later deadline is held until that is true of it too. */
export function atDeadline(session: Session, now: number, heardAt: number): Session | undefined {
  const { clock, pace } = session;
  if (!clock || clock.deadline > now) return undefined;
  if (clock.running && clock.spare > GRACE)
    return withStoppedClock(session, now, Math.max(clock.spare, nearDeadline(pace)));
  if (clock.running && clock.spare > 0)
    return { ...session, clock: { ...clock, deadline: clock.deadline + clock.spare, spare: 0 } };
  if (clock.deadline > heardAt) return undefined;
  return withYellowCard(session, now) ?? withEnding(session, verdictOnTime(session), now);
}

/** A reminder is the board again, which then carries a warning. */
export function atReminder(session: Session, now: number): Session | undefined {
  const { clock } = session;
  return clock?.remindAt && clock.remindAt <= now
    ? { ...session, clock: { ...clock, remindAt: null } }
    : undefined;
}
