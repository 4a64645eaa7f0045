/** Blending by looking up: a glaze is a colour of the palette with one of a few degrees of opacity. */
import { nearestIndex, PALETTE, TRANSPARENT } from './palette.js';

/** Opacity runs from 0 to this. Finer steps would not show, and would leave more to compress. */
export const OPAQUE = 4;

export const GLAZE_BITS = 10;

export function glaze(index: number, opacity: number): number {
  return (opacity << 8) | index;
}

/** The answers of `glazed`, filled in as they are needed. */
const known = new Uint8Array(1 << (GLAZE_BITS + 8)).fill(TRANSPARENT);

function blend(under: number, over: number): number {
  const [below, above, opacity] = [PALETTE[under]!, PALETTE[over & 255]!, (over >> 8) / OPAQUE];
  const mix = (channel: 0 | 1 | 2): number => below[channel] + (above[channel] - below[channel]) * opacity;
  return nearestIndex(mix(0), mix(1), mix(2));
}

/** The colour of the palette that a glaze makes of the one `under` it. */
export function glazed(under: number, over: number): number {
  const key = (over << 8) | under;
  if (known[key] === TRANSPARENT) known[key] = blend(under, over);
  return known[key]!;
}
