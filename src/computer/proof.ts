/**
 * Exhaustive search for short forced wins, which judges puzzles. It shares nothing with the playing
 * search but the rules: no table, no evaluation, no pruning that could miss a defence.
 */
import { bytes, FLAGS, FRAME, isFrontEmpty, NORTH, storePosition } from '../rules/core/frames.js';
import { expand } from '../rules/core/sowing.js';
import {
  applyTurn,
  legalTurns,
  RULESETS,
  type Move,
  type Position,
  type Ruleset,
  type Turn,
} from '../rules/index.js';

function canWin(rules: Ruleset, frame: number, free: number, turns: number): boolean {
  const end = expand(rules, frame, free);
  const victim = (bytes[frame + FLAGS]! & NORTH) ^ NORTH;
  for (let child = free; child < end; child += FRAME) if (isFrontEmpty(child + victim)) return true;
  for (let child = free; child < end; child += FRAME) if (mustLose(rules, child, end, turns - 1)) return true;
  return false;
}

/** Whether the side to move has lost, or will have once the opponent has had `turns` more turns. */
function mustLose(rules: Ruleset, frame: number, free: number, turns: number): boolean {
  const end = expand(rules, frame, free);
  if (turns === 0) return end === free;
  for (let child = free; child < end; child += FRAME) if (!canWin(rules, child, end, turns)) return false;
  return true;
}

/** Whether a legal `turn` forces a win in at most `turnsLeft` of the mover's turns, itself included. */
export function winsWithin(position: Position, turn: Move, turnsLeft: number): boolean {
  storePosition(applyTurn(position, turn), 0);
  return turnsLeft > 0 && mustLose(RULESETS[position.rules], 0, FRAME, turnsLeft - 1);
}

/** The fewest turns in which the mover can force a win; Infinity if that is more than `turnsLeft`. */
export function turnsNeeded(position: Position, turnsLeft: number): number {
  storePosition(position, 0);
  for (let turns = 1; turns <= turnsLeft; turns++) {
    if (canWin(RULESETS[position.rules], 0, FRAME, turns)) return turns;
  }
  return Infinity;
}

/** The turn that wins soonest; null if none wins within `turnsLeft` of the mover's turns. */
export function winningTurn(position: Position, turnsLeft: number): Turn | null {
  const needed = turnsNeeded(position, turnsLeft);
  return needed > turnsLeft ? null : legalTurns(position).find((turn) => winsWithin(position, turn, needed))!;
}

/**
 * With the defender to move and the attacker having `turnsLeft` turns to come: a turn that escapes, or
 * else one that holds out longest, the first in written order. Null if the defender has no turn.
 */
export function longestDefence(position: Position, turnsLeft: number): Turn | null {
  const turns = legalTurns(position);
  const lengths = turns.map((turn) => turnsNeeded(applyTurn(position, turn), turnsLeft));
  return turns[lengths.indexOf(Math.max(...lengths))] ?? null;
}
