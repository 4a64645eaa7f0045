/**
 * What the evaluation notices in a position. Each feature is an index into the weights, which have two
 * tables for each stage of the game: one for the side to move and one for the other.
 */
import * as frames from '../../rules/core/frames.js';
import * as masks from '../../rules/core/masks.js';
import { capturingSowings } from '../../rules/core/starts.js';
import type { Ruleset } from '../../rules/index.js';
import { listPits, PIT_FEATURES, sumPairs, weighPits, weighThreats } from './pits.js';

const { bytes, CLOCKWISE, FLAGS, NORTH, QUEEN, queenFlag, RESERVES } = frames;
const { pitsHolding, placesFacing } = masks;

/** Counts of fifteen or more share a weight. */
const COUNTS = 16;

const FRONT_PATTERN = PIT_FEATURES;
const STANDING_QUEEN = FRONT_PATTERN + 256;
const THREATS = STANDING_QUEEN + COUNTS;
const BIGGEST_PRIZE = THREATS + COUNTS;
const OPEN_AND_SAFE_PITS = BIGGEST_PRIZE + COUNTS;
const TABLE = OPEN_AND_SAFE_PITS + 9 * COUNTS;

/** Fikiri, the last placements, the middle game and the opening: the largest reserve of each. */
const STAGES = [0, 3, 11, 22];
const STAGE_OF_RESERVE = Uint8Array.from({ length: 23 }, (_, reserve) =>
  STAGES.findIndex((largest) => reserve <= largest),
);

const BITS_SET = Uint8Array.from({ length: 256 }, (_, mask) => mask.toString(2).replaceAll('0', '').length);

/** A copy of the weights in use: V8 reads a constant array faster than one that is passed in. */
const weights = new Int16Array(STAGES.length * 2 * TABLE);
let inUse: Int16Array | undefined;

// While `listFeatures` runs, the evaluation records each feature here, so the tuner sees exactly what is weighed.
const listener = { features: null as number[] | null };

function capped(count: number): number {
  return count < COUNTS ? count : COUNTS - 1;
}

function weighFive(a: number, b: number, c: number, d: number, e: number): number {
  listener.features?.push(a, b, c, d, e);
  return weights[a]! + weights[b]! + weights[c]! + weights[d]! + weights[e]!;
}

function weighSide(table: number, frame: number, side: number, threats: number): number {
  const own = frame + side;
  const foe = frame + (side ^ NORTH);
  const occupied = pitsHolding(own, 1);
  const exposed = placesFacing(foe);

  let threatened = 0;
  let threatCount = 0;
  for (let rest = threats; rest !== 0; rest &= rest - 1, threatCount++) {
    const start = 31 - Math.clz32(rest & -rest);
    const seeds = bytes[foe + (start & 15)]!;
    threatened |= 0x80 >> ((start + (start & CLOCKWISE ? seeds : -seeds)) & 15);
  }
  const open = bytes[frame + RESERVES + 1] !== 0 ? occupied & exposed : threatened;
  let prize = 0;
  for (let rest = open; rest !== 0; rest &= rest - 1) {
    prize = Math.max(prize, bytes[own + 31 - Math.clz32(rest & -rest)]!);
  }
  const queen = bytes[frame + FLAGS]! & queenFlag(side) ? bytes[own + QUEEN]! : 0;
  const from = table * TABLE;
  listener.features?.push(...listPits(from, own, exposed, threatened));
  return (
    weighPits(table, own, exposed) +
    (threatened === 0 ? 0 : weighThreats(weights, from, own, exposed, threatened)) +
    weighFive(
      from + FRONT_PATTERN + occupied,
      from + STANDING_QUEEN + capped(queen),
      from + THREATS + capped(threatCount),
      from + BIGGEST_PRIZE + capped(prize),
      from + OPEN_AND_SAFE_PITS + COUNTS * BITS_SET[open]! + BITS_SET[occupied & ~open]!,
    )
  );
}

/** Chooses the weights for every evaluation from now on. They must not be changed afterwards. */
export function useWeights(chosen: Int16Array): void {
  if (chosen === inUse) return;
  inUse = chosen;
  weights.set(chosen);
  for (let table = 0; table * TABLE < chosen.length; table++) sumPairs(table, chosen.subarray(table * TABLE));
}

export function weighFeatures(rules: Ruleset, frame: number): number {
  const mover = bytes[frame + FLAGS]! & NORTH;
  const other = mover ^ NORTH;
  const reserve = bytes[frame + RESERVES + (mover >> 4)]!;
  const table = STAGE_OF_RESERVE[reserve]! * 2;
  return (
    weighSide(table, frame, mover, reserve === 0 ? capturingSowings(rules, frame, other) : 0) +
    weighSide(table + 1, frame, other, reserve === 0 ? capturingSowings(rules, frame, mover) : 0)
  );
}

export function weightCount(rules: Ruleset): number {
  return (STAGE_OF_RESERVE[rules.reserve]! + 1) * 2 * TABLE;
}

export function listFeatures(rules: Ruleset, frame: number): number[] {
  const features = (listener.features = []);
  weighFeatures(rules, frame);
  listener.features = null;
  return features;
}
