import * as frames from '../../rules/core/frames.js';

const { TURN, words } = frames;

const POSITION_WORDS = TURN / 4;

function mix(frame: number, multiplier: number): number {
  let hash = 0;
  for (let word = 0; word < POSITION_WORDS; word++) {
    hash = Math.imul(hash ^ words[(frame >> 2) + word]!, multiplier);
    hash ^= hash >>> 15;
  }
  return hash;
}

/** Names a position. A turn can change every pit, so updating a Zobrist key would save nothing. */
export function positionKey(frame: number): number {
  return mix(frame, 0x2c1b3c6d);
}

/** Independent of `positionKey`, so that the slot in a table and the key kept there are separate checks. */
export function positionSpread(frame: number): number {
  return mix(frame, 0x297a2d39);
}
