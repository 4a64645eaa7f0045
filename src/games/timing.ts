/** What a game gives its clock: whose turn is timed, and for how long. The clock's own rules are in clock.ts. */
import { bySide, type BySide, type Side } from '../rules/index.js';
import { bankLeft, nextClock, type ClockEvent } from './clock.js';
import { withCallIfAway } from './following.js';
import { computerSide, haveBothMoved, isComputerToMove, sideToMove, type SeatedGame } from './game.js';
import { FIRST_TURN, hasBank, PACES } from './paces.js';

export function withClock(game: SeatedGame, event: ClockEvent, now: number): SeatedGame {
  const clock = nextClock(game.clock, event, game.pace, now);
  return clock === game.clock ? game : { ...game, clock };
}

/** What a side had for its next turn when its last one ended. Without a bank, that is always the same. */
function timeOf({ banks, history, pace }: SeatedGame, side: Side): number {
  return banks.findLast((_, index) => history.positions[index]!.toMove === side) ?? PACES[pace].time;
}

/** What is in each side's bank at a moment, if the game has banks and is going on. */
export function banksAt(game: SeatedGame, at: number): BySide<number> | undefined {
  if (!hasBank(game.pace) || game.ending) return undefined;
  const charged = haveBothMoved(game) && sideToMove(game);
  return bySide((side) => (side === charged ? bankLeft(game.clock, at) : timeOf(game, side)));
}

/** Sets the clock for the side to move. A first turn may come long after its player last looked. */
export function withNewTurn(game: SeatedGame, now: number): SeatedGame {
  const time = Math.max(timeOf(game, sideToMove(game)), haveBothMoved(game) ? 0 : FIRST_TURN);
  const allowance = isComputerToMove(game) ? 'thinking' : computerSide(game) ? 'untimed' : time;
  return withCallIfAway(withClock(game, { kind: 'turn', allowance }, now), now);
}
