/**
 * Exhaustive search for short forced wins and gains, which judges puzzles and backs hints. It shares nothing
 * with the playing search but the rules: no table, no evaluation, no pruning that could miss a defence.
 */
import { bytes, FLAGS, FRAME, isFrontEmpty, NORTH, RESERVES, storePosition } from '../rules/core/frames.js';
import { expand } from '../rules/core/sowing.js';
import {
  applyTurn,
  legalTurns,
  RULESETS,
  TOTAL_SEEDS,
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

/** The fewest turns in which the opponent can force a win after a legal `turn`; Infinity if more than `turnsLeft`. */
export function lossAfter(position: Position, turn: Move, turnsLeft: number): number {
  return turnsNeeded(applyTurn(position, turn), turnsLeft);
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
  const lengths = turns.map((turn) => lossAfter(position, turn, turnsLeft));
  return turns[lengths.indexOf(Math.max(...lengths))] ?? null;
}

/** The mover's seeds, reserve included, less half of all the seeds. */
function surplus(frame: number): number {
  const side = bytes[frame + FLAGS]! & NORTH;
  let seeds = bytes[frame + RESERVES + (side >> 4)]!;
  for (let pit = 0; pit < 16; pit++) seeds += bytes[frame + side + pit]!;
  return seeds - TOTAL_SEEDS / 2;
}

/** The surplus that the mover can be sure of `plies` turns on. A lost game counts as the loss of every seed. */
function sureSurplus(rules: Ruleset, frame: number, free: number, plies: number, enough = Infinity): number {
  const end = expand(rules, frame, free);
  if (plies === 0 && end > free) return surplus(frame);
  let best = -TOTAL_SEEDS / 2;
  for (let child = free; child < end && best < enough; child += FRAME) {
    best = Math.max(best, -sureSurplus(rules, child, end, plies - 1, -best));
  }
  return best;
}

/**
 * The seeds that the mover can be sure to gain, net, once they have had `turns` turns, the first being this
 * legal `turn`, and each has been answered. Negative for a loss.
 */
export function sureGain(position: Position, turn: Move, turns: number): number {
  const after = applyTurn(position, turn);
  storePosition(position, 0);
  const before = surplus(0);
  storePosition(after, 0);
  return 0 - sureSurplus(RULESETS[position.rules], 0, FRAME, 2 * turns - 1) - before;
}
