import { promisify } from 'node:util';
import { crc32, deflate } from 'node:zlib';
import { paintedBitmap, type Pen, type Size } from './bitmap.js';
import { PALETTE_BYTES } from './palette.js';

const SIGNATURE = Buffer.from('\x89PNG\r\n\x1a\n', 'latin1');
const BIT_DEPTH = 8;
const INDEXED_COLOUR = 3;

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

export function pngFile({ width, height }: Size, compressedRows: Uint8Array): Buffer {
  const header = [uint32(width), uint32(height), Uint8Array.of(BIT_DEPTH, INDEXED_COLOUR, 0, 0, 0)];
  return Buffer.concat([
    SIGNATURE,
    ...chunk('IHDR', Buffer.concat(header)),
    ...chunk('PLTE', PALETTE_BYTES),
    ...chunk('IDAT', compressedRows),
    ...chunk('IEND', Buffer.from('')),
  ]);
}

/** A picture of any size, painted with the canvas in the colours of the palette, and compressed off the main thread. */
export async function paintPng(size: Size, paint: (pen: Pen) => void): Promise<Buffer> {
  const { width, height, pixels } = paintedBitmap(size, paint);
  // Each row begins with the number of its filter, which is 0 for none.
  const rows = new Uint8Array((1 + width) * height);
  for (let y = 0; y < height; y++) rows.set(pixels.subarray(y * width, (y + 1) * width), y * (1 + width) + 1);
  return pngFile(size, await compress(rows));
}
