/** Which turn to try next. Alpha-beta prunes most when the best turn comes first. */
import * as frames from '../../rules/core/frames.js';
import type { Ruleset } from '../../rules/index.js';
import { evaluate, type Weights } from './evaluate.js';

const { bytes, FRAME, turnCode } = frames;

const FIRST = 1 << 20;
const TRIED = -FIRST;

/** How promising each frame is, at its offset divided by 8. */
const promise = new Int32Array(bytes.length / 8);

/** Ranks the frames from `first` up to `end`: the turn `favourite`, then by how they look at once. */
export function rankTurns(
  rules: Ruleset,
  weights: Weights | null,
  first: number,
  end: number,
  favourite: number,
): void {
  for (let child = first; child < end; child += FRAME) {
    promise[child >> 3] = turnCode(child) === favourite ? FIRST : -evaluate(rules, weights, child);
  }
}

/** Picks one at a time, since after a cut-off the rest need no sorting. */
export function takeMostPromising(first: number, end: number): number {
  let best = first;
  for (let child = first + FRAME; child < end; child += FRAME) {
    if (promise[child >> 3]! > promise[best >> 3]!) best = child;
  }
  promise[best >> 3] = TRIED;
  return best;
}
