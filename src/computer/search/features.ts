/**
 * What the evaluation notices in a position. Each feature is an index into the weights: a table for
 * each stage of the game, and in it a half for the side to move and a half for the other.
 */
import * as frames from '../../rules/core/frames.js';
import { capturingSowings, CLOCKWISE } from '../../rules/core/starts.js';
import type { Ruleset } from '../../rules/index.js';

const { bytes, FLAGS, NORTH, QUEEN, queenFlag, RESERVES } = frames;

/** Heaps of fifteen or more are rare, and share a weight. */
const COUNTS = 16;
const ROW = 8 * COUNTS;

// A front pit is sheltered (it faces an empty pit), exposed, or threatened by a start in fikiri.
const FRONT_PITS = 0;
const BACK_PITS = FRONT_PITS + 3 * ROW;
const FRONT_PATTERN = BACK_PITS + ROW;
const STANDING_QUEEN = FRONT_PATTERN + 256;
const CAPTURING_STARTS = STANDING_QUEEN + COUNTS;
const BIGGEST_PRIZE = CAPTURING_STARTS + COUNTS;
const SAFE_PITS = BIGGEST_PRIZE + COUNTS;
const HALF = SAFE_PITS + 9 * 9;

/** Fikiri, the last placements, the middle game and the opening: the largest reserve of each. */
const STAGES = [0, 3, 11, 22];
const STAGE_OF_RESERVE = Uint8Array.from({ length: 23 }, (_, reserve) =>
  STAGES.findIndex((largest) => reserve <= largest),
);

const FEATURES_PER_SIDE = 21;
export const FEATURES_PER_POSITION = 2 * FEATURES_PER_SIDE;

const BITS_SET = Uint8Array.from({ length: 256 }, (_, mask) => mask.toString(2).replaceAll('0', '').length);

export function weightCount(rules: Ruleset): number {
  return (STAGE_OF_RESERVE[rules.reserve]! + 1) * 2 * HALF;
}

function capped(count: number): number {
  return count < COUNTS ? count : COUNTS - 1;
}

function noticeSide(
  frame: number,
  side: number,
  threats: number,
  half: number,
  out: Int32Array,
  at: number,
): void {
  const own = frame + side;
  const foe = frame + (side ^ NORTH);
  let threatened = 0;
  let starts = 0;
  for (; threats !== 0; threats &= threats - 1, starts++) {
    const start = 31 - Math.clz32(threats & -threats);
    const seeds = bytes[foe + (start & 15)]!;
    threatened |= 0x80 >> ((start + (start & CLOCKWISE ? seeds : -seeds)) & 15);
  }

  let occupied = 0;
  let exposed = 0;
  for (let place = 0; place < 8; place++) {
    const seeds = bytes[own + place]!;
    const faced = -bytes[foe + 7 - place]! >>> 31;
    const danger = faced + ((threatened >> place) & 1);
    occupied |= (-seeds >>> 31) << place;
    exposed |= faced << place;
    out[at + place] = half + FRONT_PITS + danger * ROW + place * COUNTS + capped(seeds);
    out[at + 8 + place] = half + BACK_PITS + place * COUNTS + capped(bytes[own + 8 + place]!);
  }

  const open = bytes[frame + RESERVES + ((side ^ NORTH) >> 4)] === 0 ? threatened : occupied & exposed;
  let prize = 0;
  for (let pits = open; pits !== 0; pits &= pits - 1) {
    prize = Math.max(prize, bytes[own + 31 - Math.clz32(pits & -pits)]!);
  }
  const queen = bytes[frame + FLAGS]! & queenFlag(side) ? bytes[own + QUEEN]! : 0;
  out[at + 16] = half + FRONT_PATTERN + occupied;
  out[at + 17] = half + STANDING_QUEEN + capped(queen);
  out[at + 18] = half + CAPTURING_STARTS + capped(starts);
  out[at + 19] = half + BIGGEST_PRIZE + capped(prize);
  out[at + 20] = half + SAFE_PITS + 9 * BITS_SET[open]! + BITS_SET[occupied & ~open]!;
}

/** Writes the `FEATURES_PER_POSITION` features of a frame into `out`. */
export function noticeFeatures(rules: Ruleset, frame: number, out: Int32Array): void {
  const mover = bytes[frame + FLAGS]! & NORTH;
  const other = mover ^ NORTH;
  const reserve = bytes[frame + RESERVES + (mover >> 4)]!;
  const table = STAGE_OF_RESERVE[reserve]! * 2 * HALF;
  const fikiri = reserve === 0;
  noticeSide(frame, mover, fikiri ? capturingSowings(rules, frame, other) : 0, table, out, 0);
  noticeSide(
    frame,
    other,
    fikiri ? capturingSowings(rules, frame, mover) : 0,
    table + HALF,
    out,
    FEATURES_PER_SIDE,
  );
}
