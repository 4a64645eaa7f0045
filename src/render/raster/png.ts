import { promisify } from 'node:util';
import { crc32, deflate } from 'node:zlib';
import { paintedBitmap, type Bitmap, type Pen, type Size } from './bitmap.js';
import { PALETTE_BYTES } from './palette.js';

export interface Picture {
  readonly png: Buffer;
  /** All that the picture shows, for those who cannot see it. */
  readonly altText: string;
}

const SIGNATURE = Buffer.from('\x89PNG\r\n\x1a\n', 'latin1');
const BIT_DEPTH = 8;
const INDEXED_COLOUR = 3;

/**
 * Above level 4, a board shrinks little for much more CPU: see docs/pictures.md. A chunk holds a whole
 * board, so zlib comes back to the main thread only once.
 */
const COMPRESSION = { level: 4, chunkSize: 64 * 1024 };

/** PNG's filters subtract neighbouring pixels, which only makes noise of indexes into a palette. */
const NO_FILTER = 0;

const compress = promisify(deflate);

function uint32(value: number): Buffer {
  const bytes = Buffer.allocUnsafe(4);
  bytes.writeUInt32BE(value);
  return bytes;
}

function chunk(name: string, data: Uint8Array): Uint8Array[] {
  const type = Buffer.from(name);
  return [uint32(data.length), type, data, uint32(crc32(data, crc32(type)))];
}

/** Copies the pixels before it returns, and compresses the copy off the main thread. */
export async function encodePng({ width, height, pixels }: Bitmap): Promise<Buffer> {
  const rows = Buffer.allocUnsafe((1 + width) * height);
  for (let y = 0; y < height; y++) {
    rows[y * (1 + width)] = NO_FILTER;
    rows.set(pixels.subarray(y * width, (y + 1) * width), y * (1 + width) + 1);
  }
  const header = [uint32(width), uint32(height), Uint8Array.of(BIT_DEPTH, INDEXED_COLOUR, 0, 0, 0)];
  return Buffer.concat([
    SIGNATURE,
    ...chunk('IHDR', Buffer.concat(header)),
    ...chunk('PLTE', PALETTE_BYTES),
    ...chunk('IDAT', await compress(rows, COMPRESSION)),
    ...chunk('IEND', Buffer.from('')),
  ]);
}

/** A picture of any size, painted on the table with the canvas, and reduced to the colours of the palette. */
export function paintPng(size: Size, paint: (pen: Pen) => void): Promise<Buffer> {
  return encodePng(paintedBitmap(size, paint));
}
