/** What the coach's claims are checked against. It uses the public rules alone, and none of the search or the proofs. */
import {
  applyTurn,
  legalTurns,
  positionOutcome,
  readTurn,
  type Position,
  type Side,
} from '../../src/rules/index.js';
import { seedsHeld } from './minimax.js';

/** Whether `side` can reach, within so many turns of both sides, a win or a last position that `isEnough`. */
function canForce(
  position: Position,
  side: Side,
  plies: number,
  isEnough: (last: Position) => boolean,
): boolean {
  const turns = legalTurns(position);
  if (turns.length === 0) return positionOutcome(position)!.winner === side;
  if (plies === 0) return isEnough(position);
  const forces = (turn: (typeof turns)[number]) =>
    canForce(applyTurn(position, turn), side, plies - 1, isEnough);
  return position.toMove === side ? turns.some(forces) : turns.every(forces);
}

/** Whether `side` wins, whatever the replies, in at most so many turns of its own. */
export function canWinIn(position: Position, side: Side, turns: number): boolean {
  return canForce(position, side, Math.max(0, 2 * turns - (position.toMove === side ? 1 : 0)), () => false);
}

/** Whether `side` can be sure to hold so many seeds after so many turns of both sides, or to have won. */
export function canHold(position: Position, side: Side, seeds: number, plies: number): boolean {
  return canForce(position, side, plies, (last) => seedsHeld(last, side) >= seeds);
}

/** Throws if a turn of the line is not legal. */
export function follow(position: Position, line: readonly string[]): Position {
  return line.reduce((sofar, written) => {
    const turn = readTurn(sofar, written);
    if (!turn.ok) throw new RangeError(`${written} is not legal in ${line.join(' ')}`);
    return applyTurn(sofar, turn.value);
  }, position);
}
