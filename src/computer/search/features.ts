/**
 * What the evaluation notices in a position. Each feature is an index into the weights: a table for
 * each stage of the game, and in it a half for the side to move and a half for the other.
 */
import * as frames from '../../rules/core/frames.js';
import * as masks from '../../rules/core/masks.js';
import { capturingSowings } from '../../rules/core/starts.js';
import type { Ruleset } from '../../rules/index.js';

const { bytes, CLOCKWISE, FLAGS, NORTH, QUEEN, queenFlag, RESERVES, words } = frames;
const { pitsHolding, placesFacing } = masks;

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

/** A copy of the weights in use: V8 reads a constant array much faster than one that is passed in. */
const weights = new Int16Array(STAGES.length * 2 * HALF);

// The tuner listens in on the evaluation itself, so the two cannot disagree about the features.
const listener = { features: null as number[] | null };

function weighFive(a: number, b: number, c: number, d: number, e: number): number {
  listener.features?.push(a, b, c, d, e);
  return (weights[a]! + weights[b]! + weights[c]! + weights[d]! + weights[e]!) | 0;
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

function weighFour(table: number, stride: number, pits: number): number {
  const a = (table + (pits & 0xff)) | 0;
  const b = (table + stride + ((pits >> 8) & 0xff)) | 0;
  const c = (table + 2 * stride + ((pits >> 16) & 0xff)) | 0;
  const d = (table + 3 * stride + (pits >> 24)) | 0;
  listener.features?.push(a, b, c, d);
  return (weights[a]! + weights[b]! + weights[c]! + weights[d]!) | 0;
}

function weighPits(half: number, ring: number, exposed: number, threatened: number): number {
  const word = ring >> 2;
  const left = cappedPits(words[word]!) + dangerIn(exposed) + dangerIn(threatened);
  const right = cappedPits(words[word + 1]!) + dangerIn(exposed >> 4) + dangerIn(threatened >> 4);
  return (
    weighFour(half + FRONT_PITS, FRONT_PIT, left) +
    weighFour(half + FRONT_PITS + 4 * FRONT_PIT, FRONT_PIT, right) +
    weighFour(half + BACK_PITS, COUNTS, cappedPits(words[word + 2]!)) +
    weighFour(half + BACK_PITS + 4 * COUNTS, COUNTS, cappedPits(words[word + 3]!))
  );
}

function weighSide(half: number, frame: number, side: number, threats: number): number {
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
    weighPits(half, own, exposed, threatened) +
    weighFive(
      half + FRONT_PATTERN + occupied,
      half + STANDING_QUEEN + capped(queen),
      half + THREATS + capped(threatCount),
      half + BIGGEST_PRIZE + capped(prize),
      half + OPEN_AND_SAFE_PITS + COUNTS * BITS_SET[open]! + BITS_SET[occupied & ~open]!,
    )
  );
}

export function useWeights(chosen: Int16Array): void {
  weights.set(chosen);
}

export function weighFeatures(rules: Ruleset, frame: number): number {
  const mover = bytes[frame + FLAGS]! & NORTH;
  const other = mover ^ NORTH;
  const reserve = bytes[frame + RESERVES + (mover >> 4)]!;
  const table = STAGE_OF_RESERVE[reserve]! * 2 * HALF;
  return (
    weighSide(table, frame, mover, reserve === 0 ? capturingSowings(rules, frame, other) : 0) +
    weighSide(table + HALF, frame, other, reserve === 0 ? capturingSowings(rules, frame, mover) : 0)
  );
}

export function weightCount(rules: Ruleset): number {
  return (STAGE_OF_RESERVE[rules.reserve]! + 1) * 2 * HALF;
}

export function listFeatures(rules: Ruleset, frame: number): number[] {
  const features = (listener.features = []);
  weighFeatures(rules, frame);
  listener.features = null;
  return features;
}
