import { promisify } from 'node:util';
import { crc32, deflate } from 'node:zlib';
import { paintedBitmap, type Bitmap, type Pen, type Size } from './bitmap.js';
import { PALETTE_BYTES } from './palette.js';

const SIGNATURE = Buffer.from('\x89PNG\r\n\x1a\n', 'latin1');
const BIT_DEPTH = 8;
const INDEXED_COLOUR = 3;
const NO_FILTER = 0;

/** Higher levels and row filters cost more time than they save bytes. A board fits in one chunk. */
const COMPRESSION = { level: 1, windowBits: 13, chunkSize: 64 * 1024 };

const compress = promisify(deflate);

/** Kept from one picture to the next. */
const spareRows: Uint8Array[] = [];
const MOST_SPARE = 4;

function uint32(value: number): Buffer {
  const bytes = Buffer.allocUnsafe(4);
  bytes.writeUInt32BE(value);
  return bytes;
}

function chunk(name: string, data: Uint8Array): Uint8Array[] {
  const type = Buffer.from(name);
  return [uint32(data.length), type, data, uint32(crc32(data, crc32(type)))];
}

function pngFile({ width, height }: Size, compressedRows: Buffer): Buffer {
  const header = [uint32(width), uint32(height), Uint8Array.of(BIT_DEPTH, INDEXED_COLOUR, 0, 0, 0)];
  return Buffer.concat([
    SIGNATURE,
    ...chunk('IHDR', Buffer.concat(header)),
    ...chunk('PLTE', PALETTE_BYTES),
    ...chunk('IDAT', compressedRows),
    ...chunk('IEND', Buffer.from('')),
  ]);
}

/** The bitmap is copied at once, and compressed off the main thread. */
export async function encodePng(bitmap: Bitmap): Promise<Buffer> {
  const { width, height, pixels } = bitmap;
  const length = (1 + width) * height;
  const spare = spareRows.pop();
  const rows = spare && spare.length >= length ? spare : new Uint8Array(length);
  for (let y = 0; y < height; y++) {
    rows[y * (1 + width)] = NO_FILTER;
    rows.set(pixels.subarray(y * width, (y + 1) * width), y * (1 + width) + 1);
  }
  const compressed = await compress(rows.subarray(0, length), COMPRESSION);
  if (spareRows.length < MOST_SPARE) spareRows.push(rows);
  return pngFile(bitmap, compressed);
}

/** A picture of any size, painted with the canvas in the colours of the palette. */
export function paintPng(size: Size, paint: (pen: Pen) => void): Promise<Buffer> {
  return encodePng(paintedBitmap(size, paint));
}
