import { promisify } from 'node:util';
import { crc32, deflate } from 'node:zlib';
import PQueue from 'p-queue';
import { HEIGHT, WIDTH } from '../layout.js';
import { PALETTE_BYTES } from './palette.js';

const SIGNATURE = Buffer.from('\x89PNG\r\n\x1a\n', 'latin1');
const BIT_DEPTH = 8;
const INDEXED_COLOUR = 3;

/** Each row starts with the number of its filter, left at 0 for none. */
const ROW_BYTES = 1 + WIDTH;

/** Higher levels and row filters cost more time than they save bytes. A board fits in one chunk. */
const COMPRESSION = { level: 1, chunkSize: 96 * 1024 };

const compress = promisify(deflate);

// Pictures wait their turn unpainted, so that a burst of them needs no more memory than two do.
const queue = new PQueue({ concurrency: 2 });
const spareRows: Uint8Array[] = [];
const canvas = new Uint8Array(WIDTH * HEIGHT);

function uint32(value: number): Buffer {
  const bytes = Buffer.allocUnsafe(4);
  bytes.writeUInt32BE(value);
  return bytes;
}

function chunk(name: string, data: Uint8Array): Uint8Array[] {
  const type = Buffer.from(name);
  return [uint32(data.length), type, data, uint32(crc32(data, crc32(type)))];
}

function pngFile(height: number, compressedRows: Buffer): Buffer {
  const header = [uint32(WIDTH), uint32(height), Uint8Array.of(BIT_DEPTH, INDEXED_COLOUR, 0, 0, 0)];
  return Buffer.concat([
    SIGNATURE,
    ...chunk('IHDR', Buffer.concat(header)),
    ...chunk('PLTE', PALETTE_BYTES),
    ...chunk('IDAT', compressedRows),
    ...chunk('IEND', Buffer.from('')),
  ]);
}

/** `paint` must set every pixel to an index of the palette. Compression runs off the main thread. */
export function encodePng(height: number, paint: (pixels: Uint8Array) => void): Promise<Buffer> {
  return queue.add(async () => {
    paint(canvas.subarray(0, WIDTH * height));
    const rows = spareRows.pop() ?? new Uint8Array(ROW_BYTES * HEIGHT);
    for (let y = 0; y < height; y++) rows.set(canvas.subarray(y * WIDTH, (y + 1) * WIDTH), y * ROW_BYTES + 1);
    const compressed = await compress(rows.subarray(0, ROW_BYTES * height), COMPRESSION);
    spareRows.push(rows);
    return pngFile(height, compressed);
  });
}
