/** What becomes of a game when its time comes, as pure decisions. Undefined means that it has not. */
import { opponent } from '../../rules/index.js';
import { withStoppedClock } from '../clock.js';
import { haveBothMoved, sideToMove, withEnding, type SeatedGame, type GameResult } from '../game.js';
import { withYellowCard } from '../match.js';
import { nearDeadline } from './outages.js';

/** Spare time up to this is let run out quietly, being too little to call a player back for. */
const GRACE = 10_000;

function resultOnTime(game: SeatedGame): GameResult {
  if (!game.clock?.running) return { winner: null, reason: 'abandoned' };
  if (!haveBothMoved(game)) return { winner: null, reason: 'no-show' };
  return { winner: opponent(sideToMove(game)), reason: 'timeout' };
}

/** Every move sent before `heardAt` has been looked at. A later deadline is held until that is true of it too. */
export function atDeadline(game: SeatedGame, now: number, heardAt: number): SeatedGame | undefined {
  const { clock, pace } = game;
  if (!clock || clock.deadline > now) return undefined;
  if (clock.running && clock.spare > GRACE)
    return withStoppedClock(game, now, Math.max(clock.spare, nearDeadline(pace)));
  if (clock.running && clock.spare > 0)
    return { ...game, clock: { ...clock, deadline: clock.deadline + clock.spare, spare: 0 } };
  if (clock.deadline > heardAt) return undefined;
  return withYellowCard(game, now) ?? withEnding(game, resultOnTime(game), now);
}

/** A reminder is the board again, which then carries a warning. */
export function atReminder(game: SeatedGame, now: number): SeatedGame | undefined {
  const { clock } = game;
  return clock?.remindAt && clock.remindAt <= now
    ? { ...game, clock: { ...clock, remindAt: null } }
    : undefined;
}
