import { expect, test } from 'vitest';
import { randomGame, tracesOf } from '../../harness/games.js';
import { seededRandom } from '../../src/random.js';
import { paintBoard } from '../../src/render/board-picture.js';
import { boardPng } from '../../src/render/index.js';
import { PICTURE } from '../../src/render/layout.js';
import { PALETTE } from '../../src/render/raster/palette.js';
import { encodePng } from '../../src/render/raster/png.js';
import { markedBoard } from '../../src/render/scene.js';
import { RULESET_IDS } from '../../src/rules/index.js';
import { decode, rgba } from './pictures.js';
import { fr, sceneAfter } from './scenes.js';

const { width, height } = PICTURE;

async function coloursOf(png: Buffer): Promise<Buffer> {
  return rgba(await decode(png));
}

function coloursFor(pixels: Uint8Array): Buffer {
  const colours = Buffer.alloc(4 * pixels.length, 255);
  pixels.forEach((index, pixel) => colours.set(PALETTE[index], 4 * pixel));
  return colours;
}

test('boards drawn at the same time each come out as they were painted, pixel for pixel', async () => {
  const scenes = RULESET_IDS.flatMap((rules) => tracesOf(randomGame(rules, 3)).slice(-3)).map(sceneAfter);
  const pngs = await Promise.all(scenes.map((scene) => boardPng(scene, fr)));
  expect(pngs).toHaveLength(12);
  const painted = new Uint8Array(width * height);
  for (const [index, scene] of scenes.entries()) {
    paintBoard(painted, markedBoard(scene, fr), fr);
    expect((await coloursOf(pngs[index])).equals(coloursFor(painted)), `board ${index}`).toBe(true);
  }
});

test("noise, which overflows zlib's first chunk, still makes a whole picture", async () => {
  const random = seededRandom(1);
  const pixels = Uint8Array.from({ length: width * height }, () => PALETTE.length * random());
  expect((await coloursOf(await encodePng({ width, height, pixels }))).equals(coloursFor(pixels))).toBe(true);
});
