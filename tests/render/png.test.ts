import { crc32, inflateSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { randomGame, tracesOf } from '../../harness/games.js';
import { seededRandom } from '../../src/random.js';
import { paintBoard } from '../../src/render/board-picture.js';
import { boardPng } from '../../src/render/index.js';
import { PICTURE } from '../../src/render/layout.js';
import { bitsFor, compress, endStream, startStream } from '../../src/render/raster/deflate.js';
import { mosaicPng } from '../../src/render/raster/mosaic.js';
import { PALETTE } from '../../src/render/raster/palette.js';
import { markedBoard } from '../../src/render/scene.js';
import { RULESET_IDS } from '../../src/rules/index.js';
import { en, fr } from './scenes.js';

const { width, height } = PICTURE;

/** By zlib, which also checks the stream's checksum. */
function pixelsOf(png: Buffer): Buffer {
  const start = png.indexOf('IDAT');
  const end = start + 4 + png.readUInt32BE(start - 4);
  expect(png.readUInt32BE(end)).toBe(crc32(png.subarray(start, end)));
  const rows = inflateSync(png.subarray(start + 4, end));
  expect(rows.length).toBe((1 + width) * height);
  const pixels = Buffer.alloc(width * height);
  for (let y = 0, byte = 0, pixel = 0; y < height; y++) {
    const isDifference = rows[byte++] === 2;
    for (let x = 0; x < width; x++, pixel++)
      pixels[pixel] = rows[byte++] + (isDifference ? pixels[pixel - width] : 0);
  }
  return pixels;
}

test('a board put together from kept tiles is the one painted whole, pixel for pixel', () => {
  const whole = Buffer.alloc(width * height);
  const traces = RULESET_IDS.flatMap((rules) => tracesOf(randomGame(rules, 3)).slice(-15));
  expect(traces.length).toBeGreaterThan(40);
  for (const [index, trace] of traces.entries()) {
    const names = { south: { name: 'Wj'.repeat(1 + (index % 12)) }, north: { name: `Joueur ${index}` } };
    const scene = { position: trace.after, bottom: trace.after.toMove, trace, names };
    const t = index % 3 ? fr : en;
    paintBoard(whole, markedBoard(scene, t), t);
    expect(pixelsOf(boardPng(scene, t)).equals(whole), `board ${index}`).toBe(true);
  }
});

test('noise, which no theme is worse than, still makes a whole picture', () => {
  const random = seededRandom(1);
  const pixels = Buffer.from(Array.from({ length: width * height }, () => PALETTE.length * random()));
  expect(pixelsOf(mosaicPng({ id: 1000, pixels }, [])).equals(pixels)).toBe(true);
});

test('zlib reads back runs of any byte and any length', () => {
  const run = fc.tuple(fc.nat(255), fc.oneof(fc.nat(5), fc.nat(300)));
  const property = fc.property(fc.array(run), (runs) => {
    const bytes = Buffer.concat(runs.map(([byte, length]) => Buffer.alloc(length, byte)));
    const [low, high] = bytes.reduce(([low, high], byte) => [low + byte, high + low + byte], [1, 0]);
    const bits = bitsFor(bytes.length);
    startStream(bits);
    compress(bits, bytes, bytes.length);
    expect(inflateSync(endStream(bits, (high % 65521) * 65536 + (low % 65521))).equals(bytes)).toBe(true);
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});
