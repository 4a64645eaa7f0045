import { FRAME, storePosition } from './core/frames.js';
import { expand } from './core/sowing.js';
import type { Position } from './position.js';
import { RULESETS, type Ruleset } from './rulesets.js';

function count(rules: Ruleset, parent: number, firstChild: number, depth: number): number {
  const end = expand(rules, parent, firstChild);
  if (depth === 1) return (end - firstChild) / FRAME;
  let total = 0;
  for (let child = firstChild; child < end; child += FRAME) total += count(rules, child, end, depth - 1);
  return total;
}

/** The number of different ways to play `depth` turns. Draws belong to a game, so they are ignored. */
export function perft(position: Position, depth: number): number {
  storePosition(position, 0);
  return depth === 0 ? 1 : count(RULESETS[position.rules], 0, FRAME, depth);
}
