/**
 * Adds seeds to a ring (one side's sixteen pits), four pits at a time. A loop over single seeds is slower:
 * its exit is a mispredicted branch, and reading a word just after writing one of its bytes stalls.
 */
import * as layout from './layout.js';

const { words } = layout;

const PLACES = 16;
const ONE_EACH = 0x01010101;

/** For each direction, first place and number of seeds short of a lap: a ring with those seeds in it. */
function sowingPatterns(): Int32Array {
  const rings = new Uint8Array(2 * PLACES * PLACES * PLACES);
  for (const step of [1, -1]) {
    for (let first = 0; first < PLACES; first++) {
      for (let hand = 0; hand < PLACES; hand++) {
        const ring = patternOf(first, step, hand) * PLACES;
        for (let seed = 0; seed < hand; seed++) rings[ring + ((first + step * seed) & 15)] = 1;
      }
    }
  }
  return new Int32Array(rings.buffer);
}

function patternOf(first: number, step: number, hand: number): number {
  return (step & 0x100) | (first << 4) | (hand & 15);
}

const PATTERNS = sowingPatterns();

/** Drops `hand` seeds, one a pit, from the place `first` on. */
export function dropSeeds(ring: number, first: number, step: number, hand: number): void {
  const word = ring >> 2;
  const pattern = patternOf(first, step, hand) << 2;
  const laps = Math.imul(hand >> 4, ONE_EACH);
  words[word]! += PATTERNS[pattern]! + laps;
  words[word + 1]! += PATTERNS[pattern + 1]! + laps;
  words[word + 2]! += PATTERNS[pattern + 2]! + laps;
  words[word + 3]! += PATTERNS[pattern + 3]! + laps;
}

/** Adds to the byte at `offset`, or takes from it. The result must fit a byte. */
export function addSeeds(offset: number, seeds: number): void {
  words[offset >> 2]! += seeds << (offset << 3);
}
