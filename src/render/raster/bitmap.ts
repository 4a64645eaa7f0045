import { createCanvas, type SKRSContext2D } from '@napi-rs/canvas';
import { THEME } from '../theme.js';
import { nearestIndex } from './palette.js';

export type Pen = SKRSContext2D;

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** A picture at a byte a pixel: each is an index into the palette. */
export interface Bitmap extends Size {
  readonly pixels: Uint8Array;
}

export function blankBitmap({ width, height }: Size): Bitmap {
  return { width, height, pixels: new Uint8Array(width * height) };
}

// One canvas serves for everything: the garbage collector does not see a canvas's size, and frees it late.
let scratch = createCanvas(1, 1);

/** What the canvas makes of a painting, at four bytes a pixel. */
export function rgbaOf({ width, height }: Size, paint: (pen: Pen) => void): Uint8ClampedArray {
  if (width > scratch.width || height > scratch.height)
    scratch = createCanvas(Math.max(width, scratch.width), Math.max(height, scratch.height));
  const pen = scratch.getContext('2d');
  pen.reset();
  paint(pen);
  return pen.getImageData(0, 0, width, height).data;
}

/** The origin is the top left corner. The table lies behind the painting, so Discord's theme cannot change it. */
export function paintedBitmap(size: Size, paint: (pen: Pen) => void): Bitmap {
  const rgba = rgbaOf(size, (pen) => {
    paint(pen);
    pen.resetTransform();
    pen.globalCompositeOperation = 'destination-over';
    pen.fillStyle = THEME.table;
    pen.fillRect(0, 0, size.width, size.height);
  });
  const bitmap = blankBitmap(size);
  for (let pixel = 0, byte = 0; byte < rgba.length; pixel++, byte += 4)
    bitmap.pixels[pixel] = nearestIndex(rgba[byte]!, rgba[byte + 1]!, rgba[byte + 2]!);
  return bitmap;
}
