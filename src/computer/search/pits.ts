/**
 * The features of single pits: a weight for each place and count and, in the front row, for each danger.
 * They are most of the evaluation's work, so the weights are added up in advance for each pair of pits.
 */
import * as frames from '../../rules/core/frames.js';

const { bytes, words } = frames;

/** Heaps of fifteen or more are rare, and share a weight. */
const COUNTS = 16;
/** A front pit is sheltered (it faces an empty pit), exposed, or threatened by a start in fikiri. */
const FRONT_PIT = 3 * COUNTS;
const BACK_PITS = 8 * FRONT_PIT;

export const PIT_FEATURES = BACK_PITS + 8 * COUNTS;

// An index into a table of sums: the pair (3 bits), which of the two are exposed (2), their counts (8).
const PAIR = 1 << 10;
const TABLE_BITS = 13;
const MOST_TABLES = 8;
const sums = new Int16Array(MOST_TABLES << TABLE_BITS);

function pitFeature(place: number, danger: number, seeds: number): number {
  const row = place < 8 ? place * FRONT_PIT + danger * COUNTS : BACK_PITS + (place - 8) * COUNTS;
  return row + Math.min(seeds, COUNTS - 1);
}

/** The features of a ring's pits, for a side whose weights begin at `from`. */
export function listPits(from: number, ring: number, exposed: number, threatened: number): number[] {
  return Array.from(
    { length: 16 },
    (_, place) =>
      from + pitFeature(place, ((exposed >> place) & 1) + ((threatened >> place) & 1), bytes[ring + place]!),
  );
}

/** Fills one table of sums from the weights of one side's pits. */
export function sumPairs(table: number, weights: Int16Array): void {
  for (let place = 0; place < 16; place += 2) {
    for (let exposed = 0; exposed < (place < 8 ? 4 : 1); exposed++) {
      const first = pitFeature(place, exposed & 1, 0);
      const second = pitFeature(place + 1, exposed >> 1, 0);
      const pair = (table << TABLE_BITS) | ((place >> 1) * PAIR) | (exposed << 8);
      for (let counts = 0; counts < 256; counts++) {
        sums[pair | counts] = weights[first + (counts & 15)]! + weights[second + (counts >> 4)]!;
      }
    }
  }
}

/** The counts of four pits, capped at 15, as two pairs: one in the first byte and one in the third. */
function paired(pits: number): number {
  const large = (pits + 0x70707070) & 0x80808080;
  const capped = (pits | ((large >>> 3) - (large >>> 7))) & 0x0f0f0f0f;
  return capped | (capped >> 4);
}

function weighFour(firstPair: number, pits: number, exposed: number): number {
  const counts = paired(pits);
  return (
    sums[firstPair | ((exposed & 3) << 8) | (counts & 0xff)]! +
    sums[firstPair | PAIR | ((exposed & 12) << 6) | ((counts >> 16) & 0xff)]!
  );
}

/** The weight of a ring's pits, as if none were threatened. */
export function weighPits(table: number, ring: number, exposed: number): number {
  const first = table << TABLE_BITS;
  const word = ring >> 2;
  return (
    weighFour(first, words[word]!, exposed) +
    weighFour(first | (2 * PAIR), words[word + 1]!, exposed >> 4) +
    weighFour(first | (4 * PAIR), words[word + 2]!, 0) +
    weighFour(first | (6 * PAIR), words[word + 3]!, 0)
  );
}

/** What the threats add to `weighPits`. */
export function weighThreats(
  weights: Int16Array,
  from: number,
  ring: number,
  exposed: number,
  threatened: number,
): number {
  let sum = 0;
  for (let rest = threatened; rest !== 0; rest &= rest - 1) {
    const place = 31 - Math.clz32(rest & -rest);
    const unthreatened = from + pitFeature(place, (exposed >> place) & 1, bytes[ring + place]!);
    sum += weights[unthreatened + COUNTS]! - weights[unthreatened]!;
  }
  return sum;
}
