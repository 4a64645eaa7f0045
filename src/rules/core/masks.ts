/** Sets of pits as bit masks, worked out four pits at a time from the words of a frame. */
import * as layout from './layout.js';

const { words } = layout;

// Multiplying by these gathers one bit from each byte of a word into its top byte.
const IN_ORDER = 0x00204081;
const REVERSED = 0x08040201;

if (new Uint8Array(Uint32Array.of(1).buffer)[0] !== 1) throw new Error('Mraha needs a little-endian machine');

/** Sets the top bit of each byte that is at least `seeds`. No pit holds enough to carry into the next. */
function atLeast(word: number, seeds: number): number {
  return (word + Math.imul(0x80 - seeds, 0x01010101)) & 0x80808080;
}

/** The pits of the row at `row` that hold at least so many seeds: bit 0 is its first. */
export function pitsHolding(row: number, seeds: number): number {
  const first = Math.imul(atLeast(words[row >> 2]!, seeds), IN_ORDER) >>> 28;
  const last = Math.imul(atLeast(words[(row >> 2) + 1]!, seeds), IN_ORDER) >>> 28;
  return first | (last << 4);
}

/** The places that face an occupied pit of the front row at `row`, as the other side numbers them. */
export function placesFacing(row: number): number {
  const first = Math.imul(atLeast(words[row >> 2]!, 1) >>> 7, REVERSED) >>> 24;
  const last = Math.imul(atLeast(words[(row >> 2) + 1]!, 1) >>> 7, REVERSED) >>> 24;
  return last | (first << 4);
}
