import { LRUCache } from 'lru-cache';
import { PICTURE, type Point } from '../layout.js';
import { rgbaOf, type Pen } from './bitmap.js';
import { nearestIndex, PALETTE_BYTES } from './palette.js';

export type { Pen };

/** A small part of a picture, painted about its centre. Drawings with the same key must look the same. */
export interface Drawing {
  readonly key: string;
  readonly width: number;
  readonly height: number;
  paint(pen: Pen): void;
}

export interface Layer {
  readonly drawing: Drawing;
  readonly at: Point;
}

/** The visible pixels of a drawing, each with its offset from the centre. */
interface Sprite {
  /** Most are opaque, and need no blending: the offset, above a byte that is the index in the palette. */
  readonly opaque: Int32Array;
  /** The rest, with their four RGBA bytes. */
  readonly offsets: Int32Array;
  readonly colours: Uint8Array;
}

const SPRITE_CACHE_BYTES = 16 * 2 ** 20;

const sprites = new LRUCache<string, Sprite>({
  maxSize: SPRITE_CACHE_BYTES,
  sizeCalculation: ({ opaque, offsets, colours }) =>
    1 + opaque.byteLength + offsets.byteLength + colours.byteLength,
});

function makeSprite(drawing: Drawing): Sprite {
  const [centreX, centreY] = [Math.ceil(drawing.width / 2), Math.ceil(drawing.height / 2)];
  const width = 2 * centreX;
  const rgba = rgbaOf({ width, height: 2 * centreY }, (pen) => {
    pen.translate(centreX, centreY);
    drawing.paint(pen);
  });
  const opaque = [];
  const offsets = [];
  const colours = [];
  for (let pixel = 0, byte = 0; byte < rgba.length; pixel++, byte += 4) {
    const alpha = rgba[byte + 3]!;
    if (alpha === 0) continue;
    const offset = (Math.floor(pixel / width) - centreY) * PICTURE.width + (pixel % width) - centreX;
    if (alpha === 255)
      opaque.push((offset << 8) | nearestIndex(rgba[byte]!, rgba[byte + 1]!, rgba[byte + 2]!));
    else {
      offsets.push(offset);
      colours.push(rgba[byte]!, rgba[byte + 1]!, rgba[byte + 2]!, alpha);
    }
  }
  return {
    opaque: Int32Array.from(opaque),
    offsets: Int32Array.from(offsets),
    colours: Uint8Array.from(colours),
  };
}

function spriteOf(drawing: Drawing): Sprite {
  let sprite = sprites.get(drawing.key);
  if (!sprite) sprites.set(drawing.key, (sprite = makeSprite(drawing)));
  return sprite;
}

function blend(over: number, under: number, alpha: number): number {
  return (over * alpha + under * (255 - alpha) + 255) >> 8;
}

/** Lays a drawing over the board's picture. The canvas paints it only the first time. */
export function stamp(pixels: Uint8Array, { drawing, at }: Layer): void {
  const { opaque, offsets, colours } = spriteOf(drawing);
  const centre = Math.round(at.y) * PICTURE.width + Math.round(at.x);
  for (let index = 0; index < opaque.length; index++)
    pixels[centre + (opaque[index]! >> 8)] = opaque[index]! & 255;
  for (let index = 0, byte = 0; index < offsets.length; index++, byte += 4) {
    const pixel = centre + offsets[index]!;
    const under = 3 * pixels[pixel]!;
    const alpha = colours[byte + 3]!;
    pixels[pixel] = nearestIndex(
      blend(colours[byte]!, PALETTE_BYTES[under]!, alpha),
      blend(colours[byte + 1]!, PALETTE_BYTES[under + 1]!, alpha),
      blend(colours[byte + 2]!, PALETTE_BYTES[under + 2]!, alpha),
    );
  }
}
