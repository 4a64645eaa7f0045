import * as frames from '../../rules/core/frames.js';
import { TOTAL_SEEDS, type Ruleset } from '../../rules/index.js';
import * as scores from '../scores.js';
import { weighFeatures } from './features.js';

const { bytes, FLAGS, NORTH, RESERVES, words } = frames;
const { SEED } = scores;
const ONE_EACH = 0x01010101;
const EVEN_SHARE = TOTAL_SEEDS / 2;

/** What each feature adds to the score. */
export type Weights = Int16Array;

/** The mover's seeds less the opponent's, reserves included, as a score. */
export function seedLead(frame: number): number {
  const side = bytes[frame + FLAGS]! & NORTH;
  const ring = (frame + side) >> 2;
  // No byte can overflow with 64 seeds, so one multiplication adds up the four bytes of a word.
  const columns = words[ring]! + words[ring + 1]! + words[ring + 2]! + words[ring + 3]!;
  const own = (Math.imul(columns, ONE_EACH) >>> 24) + bytes[frame + RESERVES + (side >> 4)]!;
  return (own - EVEN_SHARE) * 2 * SEED;
}

/** The mover's front row is empty, or they have nothing to place or lift. Rarer ends need `expand`. */
export function hasPlainlyLost(frame: number): boolean {
  const side = bytes[frame + FLAGS]! & NORTH;
  const ring = (frame + side) >> 2;
  const front = words[ring]! | words[ring + 1]!;
  if (front === 0) return true;
  const heaps = (front | words[ring + 2]! | words[ring + 3]!) & ~ONE_EACH;
  return heaps === 0 && bytes[frame + RESERVES + (side >> 4)] === 0;
}

/** The score of a position without looking ahead. Unless `tuned`, it only counts seeds. */
export function evaluate(rules: Ruleset, tuned: boolean, frame: number): number {
  return seedLead(frame) + (tuned ? weighFeatures(rules, frame) : 0);
}
