import { LRUCache } from 'lru-cache';
import { PICTURE, type Point } from '../layout.js';
import { rgbaOf, type Pen } from './bitmap.js';
import { blend, nearestIndex, OPAQUE } from './palette.js';

/** A small part of a picture, painted about its centre. Drawings with the same key must look the same. */
export interface Drawing {
  readonly key: string;
  readonly width: number;
  readonly height: number;
  paint(pen: Pen): void;
  /** Set when the drawing is first stamped, which spares a long-lived drawing the look-up in the cache. */
  sprite?: Sprite;
}

export interface Layer {
  readonly drawing: Drawing;
  readonly at: Point;
}

/**
 * The visible pixels of a drawing, a number each: the pixel's offset from the centre, then three bits of opacity,
 * then eight bits of palette index.
 */
type Sprite = Int32Array;

/** A letter such as j reaches past the room that it takes. */
const OVERHANG = 3;

const SPRITE_CACHE_BYTES = 16 * 2 ** 20;

const sprites = new LRUCache<string, Sprite>({
  maxSize: SPRITE_CACHE_BYTES,
  sizeCalculation: (sprite) => 1 + sprite.byteLength,
});

function makeSprite(drawing: Drawing): Sprite {
  const [centreX, centreY] = [Math.ceil(drawing.width / 2) + OVERHANG, Math.ceil(drawing.height / 2)];
  const width = 2 * centreX;
  const rgba = rgbaOf({ width, height: 2 * centreY }, (pen) => {
    pen.translate(centreX, centreY);
    drawing.paint(pen);
  });
  const visible: number[] = [];
  for (let pixel = 0, byte = 0; byte < rgba.length; pixel++, byte += 4) {
    const opacity = Math.round((rgba[byte + 3]! * OPAQUE) / 255);
    if (opacity === 0) continue;
    const offset = (Math.floor(pixel / width) - centreY) * PICTURE.width + (pixel % width) - centreX;
    visible.push(
      (offset << 11) | (opacity << 8) | nearestIndex(rgba[byte]!, rgba[byte + 1]!, rgba[byte + 2]!),
    );
  }
  return Int32Array.from(visible);
}

/** The canvas paints a drawing only the first time that it is needed. */
function spriteOf(drawing: Drawing): Sprite {
  drawing.sprite ??= sprites.get(drawing.key);
  if (!drawing.sprite) sprites.set(drawing.key, (drawing.sprite = makeSprite(drawing)));
  return drawing.sprite;
}

/** Paints a drawing on a canvas, for the pictures that are made too seldom to need sprites. */
export function paintLayer(pen: Pen, { drawing, at }: Layer): void {
  pen.save();
  pen.translate(at.x, at.y);
  drawing.paint(pen);
  pen.restore();
}

/** Lays a drawing over the board's picture. */
export function stamp(pixels: Uint8Array, { drawing, at }: Layer): void {
  const sprite = spriteOf(drawing);
  const centre = Math.round(at.y) * PICTURE.width + Math.round(at.x);
  for (let index = 0; index < sprite.length; index++) {
    const packed = sprite[index]!;
    const pixel = centre + (packed >> 11);
    const opacity = (packed >> 8) & 7;
    pixels[pixel] = opacity === OPAQUE ? packed : blend(pixels[pixel]!, packed & 255, opacity);
  }
}
