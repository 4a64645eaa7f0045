import { ramp, shade, type Rgb } from '../colour.js';
import { THEME } from '../theme.js';

const { table, ink, text, mutedText, south, north, capture, wood, seed } = THEME;
const surface = shade(wood, 0.7);
const hollow = shade(wood, 0.25);

/** Colours that meet in the picture. The shades between them keep its edges smooth. */
const NEIGHBOURS = [
  ...[text, mutedText, south, north].map((colour) => ({ pair: [table, colour], shades: 12 })),
  ...[text, south, north].map((colour) => ({ pair: [ink, colour], shades: 10 })),
  ...[text, south, north, capture, table].map((colour) => ({ pair: [surface, colour], shades: 6 })),
  ...[south, north, capture, shade(seed, 0.5)].map((colour) => ({ pair: [hollow, colour], shades: 7 })),
  { pair: [capture, text], shades: 7 },
  { pair: [table, shade([capture, text], 1 / 3)], shades: 5 },
  { pair: [table, '#000000'], shades: 12 },
];

/**
 * The colours of every picture, PNG or GIF. A byte a pixel leaves a quarter as much to compress as full
 * colour does, and a palette made from the theme spares choosing one for each picture.
 */
export const PALETTE: readonly Rgb[] = [
  ...ramp(wood, 21),
  ...ramp(seed, 10),
  ...ramp([ink, shade(seed, 0.3)], 6),
  ...NEIGHBOURS.flatMap(({ pair, shades }) => ramp(pair, shades)),
];

/** Just past the palette: in a GIF, a pixel that stays as it was. */
export const TRANSPARENT = PALETTE.length;

export const PALETTE_BYTES = Uint8Array.from(PALETTE.flat());

/** The answers of `nearestIndex`, at six bits a channel, filled in as they are needed. */
const known = new Uint8Array(1 << 18).fill(TRANSPARENT);

function search(red: number, green: number, blue: number): number {
  let nearest = 0;
  let least = Infinity;
  PALETTE.forEach((colour, index) => {
    // The eye is keenest on green and least so on blue.
    const distance = 3 * (colour[0] - red) ** 2 + 4 * (colour[1] - green) ** 2 + 2 * (colour[2] - blue) ** 2;
    if (distance < least) [nearest, least] = [index, distance];
  });
  return nearest;
}

export function nearestIndex(red: number, green: number, blue: number): number {
  const key = ((red >> 2) << 12) | ((green >> 2) << 6) | (blue >> 2);
  if (known[key] === TRANSPARENT)
    known[key] = search((red & ~3) + 1.5, (green & ~3) + 1.5, (blue & ~3) + 1.5);
  return known[key]!;
}

/** A sprite's opacity runs from 0 to this. Finer steps would not show, and would leave more to compress. */
export const OPAQUE = 4;

/** The answers of `blend`, filled in as they are needed. */
const blends = new Uint8Array(OPAQUE << 16).fill(TRANSPARENT);

function mix(under: Rgb, over: Rgb, share: number): number {
  const channel = (index: 0 | 1 | 2): number => under[index] + (over[index] - under[index]) * share;
  return nearestIndex(channel(0), channel(1), channel(2));
}

/** The palette's nearest colour to a translucent colour laid over another. */
export function blend(under: number, over: number, opacity: number): number {
  const key = (opacity << 16) | (over << 8) | under;
  if (blends[key] === TRANSPARENT) blends[key] = mix(PALETTE[under]!, PALETTE[over]!, opacity / OPAQUE);
  return blends[key]!;
}
