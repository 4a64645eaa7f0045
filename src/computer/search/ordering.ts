/** Which turn to try next. Alpha-beta prunes most when the best turn comes first. */
import * as frames from '../../rules/core/frames.js';
import type { Ruleset } from '../../rules/index.js';
import { evaluate } from './evaluate.js';

const { bytes, FLAGS, FRAME, isFrontEmpty, NORTH, turnCode } = frames;

const FIRST_CHOICE = 1 << 20;
const WINNING = 2 * FIRST_CHOICE;
const TRIED = -FIRST_CHOICE;

/** How promising each frame is, at its offset divided by 32. */
const priorities = new Int32Array(bytes.length >> 5);

/** Ranks the frames from `first` up to `end`: a win, the turn `firstChoice`, then by how they look at once. */
export function rankTurns(
  rules: Ruleset,
  tuned: boolean,
  first: number,
  end: number,
  firstChoice: number,
): void {
  const victim = bytes[first + FLAGS]! & NORTH;
  for (let child = first; child < end; child += FRAME) {
    if (isFrontEmpty(child + victim)) priorities[child >> 5] = WINNING;
    else if (turnCode(child) === firstChoice) priorities[child >> 5] = FIRST_CHOICE;
    else priorities[child >> 5] = 0 - evaluate(rules, tuned, child);
  }
}

/** Picks one at a time, since after a cut-off the rest need no sorting. */
export function takeMostPromising(first: number, end: number): number {
  let best = first;
  for (let child = first + FRAME; child < end; child += FRAME) {
    // A mask in place of a branch, which the processor would guess wrong half the time.
    const isBetter = (priorities[best >> 5]! - priorities[child >> 5]!) >> 31;
    best += (child - best) & isBetter;
  }
  priorities[best >> 5] = TRIED;
  return best;
}
