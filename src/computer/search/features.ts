/**
 * What the evaluation notices in a position. Each feature is an index into the weights: a table for
 * each stage of the game, and in it a half for the side to move and a half for the other.
 */
import * as frames from '../../rules/core/frames.js';
import { pitsHolding, placesFacing } from '../../rules/core/masks.js';
import { capturingSowings } from '../../rules/core/starts.js';
import type { Ruleset } from '../../rules/index.js';

const { bytes, CLOCKWISE, FLAGS, NORTH, QUEEN, queenFlag, RESERVES, words } = frames;

/** Heaps of fifteen or more are rare, and share a weight. */
const COUNTS = 16;
/** A front pit is sheltered (it faces an empty pit), exposed, or threatened by a start in fikiri. */
const FRONT_PIT = 3 * COUNTS;

const FRONT_PITS = 0;
const BACK_PITS = FRONT_PITS + 8 * FRONT_PIT;
const FRONT_PATTERN = BACK_PITS + 8 * COUNTS;
const STANDING_QUEEN = FRONT_PATTERN + 256;
const THREATS = STANDING_QUEEN + COUNTS;
const BIGGEST_PRIZE = THREATS + COUNTS;
const OPEN_AND_SAFE_PITS = BIGGEST_PRIZE + COUNTS;
const HALF = OPEN_AND_SAFE_PITS + 9 * COUNTS;

/** Fikiri, the last placements, the middle game and the opening: the largest reserve of each. */
const STAGES = [0, 3, 11, 22];
const STAGE_OF_RESERVE = Uint8Array.from({ length: 23 }, (_, reserve) =>
  STAGES.findIndex((largest) => reserve <= largest),
);

const BITS_SET = Uint8Array.from({ length: 256 }, (_, mask) => mask.toString(2).replaceAll('0', '').length);

const NO_WEIGHTS = new Int16Array(STAGES.length * 2 * HALF);

// The tuner listens in on the evaluation itself, so the two cannot disagree about the features.
const listener = { features: null as number[] | null };

function weigh(weights: Int16Array, feature: number): number {
  listener.features?.push(feature);
  return weights[feature]!;
}

function capped(count: number): number {
  return count < COUNTS ? count : COUNTS - 1;
}

/** `capped` for each of the four pits in a word. */
function cappedPits(pits: number): number {
  const large = (pits + 0x70707070) & 0x80808080;
  return (pits | ((large >>> 3) - (large >>> 7))) & 0x0f0f0f0f;
}

/** Adds `COUNTS` to each byte of a word that the low four bits of `mask` name. */
function dangerIn(mask: number): number {
  return (Math.imul(mask & 15, 0x00204081) & 0x01010101) << 4;
}

function weighFour(weights: Int16Array, table: number, stride: number, pits: number): number {
  return (
    weigh(weights, table + (pits & 0xff)) +
    weigh(weights, table + stride + ((pits >> 8) & 0xff)) +
    weigh(weights, table + 2 * stride + ((pits >> 16) & 0xff)) +
    weigh(weights, table + 3 * stride + (pits >> 24))
  );
}

function weighPits(
  weights: Int16Array,
  half: number,
  ring: number,
  exposed: number,
  threatened: number,
): number {
  let sum = 0;
  for (let place = 0; place < 8; place += 4) {
    const word = (ring + place) >> 2;
    const front = cappedPits(words[word]!) + dangerIn(exposed >> place) + dangerIn(threatened >> place);
    sum += weighFour(weights, half + FRONT_PITS + place * FRONT_PIT, FRONT_PIT, front);
    sum += weighFour(weights, half + BACK_PITS + place * COUNTS, COUNTS, cappedPits(words[word + 2]!));
  }
  return sum;
}

function weighSide(weights: Int16Array, half: number, frame: number, side: number, threats: number): number {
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
  return (
    weighPits(weights, half, own, exposed, threatened) +
    weigh(weights, half + FRONT_PATTERN + occupied) +
    weigh(weights, half + STANDING_QUEEN + capped(queen)) +
    weigh(weights, half + THREATS + capped(threatCount)) +
    weigh(weights, half + BIGGEST_PRIZE + capped(prize)) +
    weigh(weights, half + OPEN_AND_SAFE_PITS + COUNTS * BITS_SET[open]! + BITS_SET[occupied & ~open]!)
  );
}

export function weighFeatures(rules: Ruleset, weights: Int16Array, frame: number): number {
  const mover = bytes[frame + FLAGS]! & NORTH;
  const other = mover ^ NORTH;
  const reserve = bytes[frame + RESERVES + (mover >> 4)]!;
  const table = STAGE_OF_RESERVE[reserve]! * 2 * HALF;
  return (
    weighSide(weights, table, frame, mover, reserve === 0 ? capturingSowings(rules, frame, other) : 0) +
    weighSide(weights, table + HALF, frame, other, reserve === 0 ? capturingSowings(rules, frame, mover) : 0)
  );
}

export function weightCount(rules: Ruleset): number {
  return (STAGE_OF_RESERVE[rules.reserve]! + 1) * 2 * HALF;
}

export function listFeatures(rules: Ruleset, frame: number): number[] {
  const features = (listener.features = []);
  weighFeatures(rules, NO_WEIGHTS, frame);
  listener.features = null;
  return features;
}
