import * as frames from '../../rules/core/frames.js';
import { TOTAL_SEEDS, type Ruleset } from '../../rules/index.js';
import { SEED } from '../scores.js';
import { weighFeatures } from './features.js';

const { bytes, FLAGS, NORTH, RESERVES, words } = frames;

/** What each feature adds to the score. */
export type Weights = Int16Array;

/** The mover's seeds less the opponent's, reserves included, as a score. */
export function seedLead(frame: number): number {
  const side = bytes[frame + FLAGS]! & NORTH;
  const ring = (frame + side) >> 2;
  // No byte can overflow with 64 seeds, so one multiplication adds up the four bytes of a word.
  const columns = words[ring]! + words[ring + 1]! + words[ring + 2]! + words[ring + 3]!;
  const own = (Math.imul(columns, 0x01010101) >>> 24) + bytes[frame + RESERVES + (side >> 4)]!;
  return (2 * own - TOTAL_SEEDS) * SEED;
}

/** The score of a position without looking ahead. With no weights, it only counts seeds. */
export function evaluate(rules: Ruleset, weights: Weights | null, frame: number): number {
  return seedLead(frame) + (weights === null ? 0 : weighFeatures(rules, weights, frame));
}
