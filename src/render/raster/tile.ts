/** A rectangle of the board's picture, compressed so that its rows can be spliced into a PNG. */
import { PICTURE } from '../layout.js';
import type { Bounds } from './sprites.js';
import { append, bitsFor, clear, compress, endStream, startStream, wordsFor } from './deflate.js';
import { pngFile } from './png.js';

export interface Tile {
  /** For each row, how many bits it has, then the words that hold them. */
  readonly rows: Int32Array;
  /** Its parts of the two sums of the Adler-32 checksum. */
  readonly sum: number;
  readonly weightedSum: number;
}

/** PNG's filters: a row as it is, or as its difference from the row above. */
const NONE = 0;
const UP = 2;

const ADLER_MODULUS = 65521;

/** Each row of a PNG begins with its filter. */
const ROW_BYTES = 1 + PICTURE.width;
const PICTURE_BYTES = ROW_BYTES * PICTURE.height;

const row = new Uint8Array(ROW_BYTES);
const bits = bitsFor(PICTURE_BYTES);

/** Fills `row` with what a PNG stores for one row of a tile, and says how many bytes that is. */
function filterRow(pixels: Uint8Array, { left, right, top }: Bounds, y: number): number {
  const { width } = PICTURE;
  // The row above the first belongs to another tile.
  const filter = y === top ? NONE : UP;
  let length = 0;
  if (left === 0) row[length++] = filter;
  for (let pixel = y * width + left, last = y * width + right; pixel <= last; pixel++)
    row[length++] = pixels[pixel]! - (filter === UP ? pixels[pixel - width]! : 0);
  return length;
}

export function cutTile(pixels: Uint8Array, bounds: Bounds): Tile {
  const rows: number[] = [];
  let sum = 0;
  let weightedSum = 0;
  for (let y = bounds.top; y <= bounds.bottom; y++) {
    const length = filterRow(pixels, bounds, y);
    clear(bits);
    compress(bits, row, length);
    rows.push(bits.length);
    for (let word = 0; word < wordsFor(bits.length); word++) rows.push(bits.words[word]!);

    // The second sum counts a byte once more for each that follows it in the picture.
    let rowSum = 0;
    for (let index = 0; index < length; index++) weightedSum += rowSum += row[index]!;
    weightedSum += rowSum * (PICTURE_BYTES - (y * ROW_BYTES + bounds.right + 2));
    sum += rowSum;
  }
  return { rows: new Int32Array(rows), sum, weightedSum };
}

function appendBand(band: readonly Tile[]): void {
  const next = band.map(() => 0);
  while (next[0]! < band[0]!.rows.length) {
    for (let column = 0; column < band.length; column++) {
      const { rows } = band[column]!;
      const length = rows[next[column]!]!;
      append(bits, rows, next[column]! + 1, length);
      next[column]! += 1 + wordsFor(length);
    }
  }
}

function checksum(tiles: readonly Tile[]): number {
  const low = tiles.reduce((total, { sum }) => total + sum, 1);
  const high = tiles.reduce((total, { weightedSum }) => total + weightedSum, PICTURE_BYTES);
  return (high % ADLER_MODULUS) * 2 ** 16 + (low % ADLER_MODULUS);
}

/** The PNG of tiles that cover the picture, in bands from the top, each from the left. */
export function joinTiles(bands: readonly (readonly Tile[])[]): Buffer {
  startStream(bits);
  bands.forEach(appendBand);
  return pngFile(PICTURE, endStream(bits, checksum(bands.flat())));
}
