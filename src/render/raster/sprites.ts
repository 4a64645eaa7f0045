import { LRUCache } from 'lru-cache';
import { PICTURE, type Point } from '../layout.js';
import { rgbaOf, type Pen } from './bitmap.js';
import { glaze, GLAZE_BITS, glazed, OPAQUE } from './glaze.js';
import { nearestIndex } from './palette.js';

/** A small part of a picture, painted about its centre. Drawings with the same key must look the same. */
export interface Drawing {
  readonly key: string;
  readonly width: number;
  readonly height: number;
  paint(pen: Pen): void;
  /** Left here once it has been looked up, so a drawing that is kept keeps it, whatever the cache drops. */
  sprite?: Sprite;
}

export interface Layer {
  readonly drawing: Drawing;
  readonly at: Point;
}

/** The first and last columns and rows of a part of the picture. */
export interface Bounds {
  readonly left: number;
  readonly right: number;
  readonly top: number;
  readonly bottom: number;
}

/** The visible pixels of a drawing: each is its offset from the centre, above the bits of its colour. */
interface Sprite {
  /** No other sprite has had it. */
  readonly id: number;
  /** The offsets of its outermost pixels. */
  readonly bounds: Bounds;
  /** Most need no blending, and have an index into the palette. */
  readonly opaque: Int32Array;
  readonly translucent: Int32Array;
}

/** A letter such as j reaches past the room that it takes. */
const OVERHANG = 3;

const SPRITE_CACHE_BYTES = 16 * 2 ** 20;

const sprites = new LRUCache<string, Sprite>({
  maxSize: SPRITE_CACHE_BYTES,
  sizeCalculation: ({ opaque, translucent }) => 1 + opaque.byteLength + translucent.byteLength,
});

let spritesMade = 0;

function makeSprite(drawing: Drawing): Sprite {
  const [centreX, centreY] = [Math.ceil(drawing.width / 2) + OVERHANG, Math.ceil(drawing.height / 2)];
  const width = 2 * centreX;
  const rgba = rgbaOf({ width, height: 2 * centreY }, (pen) => {
    pen.translate(centreX, centreY);
    drawing.paint(pen);
  });
  const opaque: number[] = [];
  const translucent: number[] = [];
  const bounds = { left: 0, right: 0, top: 0, bottom: 0 };
  for (let pixel = 0, byte = 0; byte < rgba.length; pixel++, byte += 4) {
    const opacity = Math.round((rgba[byte + 3]! * OPAQUE) / 255);
    if (opacity === 0) continue;
    const [x, y] = [(pixel % width) - centreX, Math.floor(pixel / width) - centreY];
    bounds.left = Math.min(bounds.left, x);
    bounds.right = Math.max(bounds.right, x);
    bounds.top = Math.min(bounds.top, y);
    bounds.bottom = Math.max(bounds.bottom, y);
    const offset = y * PICTURE.width + x;
    const index = nearestIndex(rgba[byte]!, rgba[byte + 1]!, rgba[byte + 2]!);
    if (opacity === OPAQUE) opaque.push((offset << 8) | index);
    else translucent.push((offset << GLAZE_BITS) | glaze(index, opacity));
  }
  return {
    id: spritesMade++,
    bounds,
    opaque: Int32Array.from(opaque),
    translucent: Int32Array.from(translucent),
  };
}

/** The canvas paints a drawing only the first time. */
export function spriteOf(drawing: Drawing): Sprite {
  drawing.sprite ??= sprites.get(drawing.key);
  if (!drawing.sprite) sprites.set(drawing.key, (drawing.sprite = makeSprite(drawing)));
  return drawing.sprite;
}

/** Lays a drawing over the board's picture. */
export function stamp(pixels: Uint8Array, { drawing, at }: Layer): void {
  const { opaque, translucent } = spriteOf(drawing);
  const centre = Math.round(at.y) * PICTURE.width + Math.round(at.x);
  for (let index = 0; index < opaque.length; index++) pixels[centre + (opaque[index]! >> 8)] = opaque[index]!;
  for (let index = 0; index < translucent.length; index++) {
    const pixel = centre + (translucent[index]! >> GLAZE_BITS);
    pixels[pixel] = glazed(pixels[pixel]!, translucent[index]! & ((1 << GLAZE_BITS) - 1));
  }
}
