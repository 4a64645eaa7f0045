import { promisify } from 'node:util';
import { crc32, deflate } from 'node:zlib';
import PQueue from 'p-queue';
import { paintedBitmap, type Bitmap, type Pen, type Size } from './bitmap.js';
import { PALETTE_BYTES } from './palette.js';

const SIGNATURE = Buffer.from('\x89PNG\r\n\x1a\n', 'latin1');
const BIT_DEPTH = 8;
const INDEXED_COLOUR = 3;

/** Higher levels and row filters cost more time than they save bytes. A board fits in one chunk. */
const COMPRESSION = { level: 1, chunkSize: 96 * 1024 };

const compress = promisify(deflate);

// Pictures wait their turn unpainted, so that a burst of them needs no more memory than two do.
const queue = new PQueue({ concurrency: 2 });
const spareRows: Uint8Array[] = [];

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

/** Each row starts with the number of its filter, left at 0 for none. */
function writeRows({ width, height, pixels }: Bitmap, spare?: Uint8Array): Uint8Array {
  const length = (1 + width) * height;
  const rows = spare?.length === length ? spare : new Uint8Array(length);
  for (let y = 0; y < height; y++) {
    rows[y * (1 + width)] = 0;
    rows.set(pixels.subarray(y * width, (y + 1) * width), y * (1 + width) + 1);
  }
  return rows;
}

/** The bitmap that `draw` returns is copied at once, so it may be used again. Compression runs off the main thread. */
export function encodePng(draw: () => Bitmap): Promise<Buffer> {
  return queue.add(async () => {
    const bitmap = draw();
    const rows = writeRows(bitmap, spareRows.pop());
    const compressed = await compress(rows, COMPRESSION);
    spareRows.push(rows);
    return pngFile(bitmap, compressed);
  });
}

/** A picture of any size, painted with the canvas in the colours of the palette. */
export function paintPng(size: Size, paint: (pen: Pen) => void): Promise<Buffer> {
  return encodePng(() => paintedBitmap(size, paint));
}
