/** What a board costs. Usage: node dist/bench/render.js [boards] */
import { setImmediate } from 'node:timers/promises';
import { createCanvas } from '@napi-rs/canvas';
import { randomGame, tracesOf } from '../harness/games.js';
import { translator, type Translate } from '../src/language/translate.js';
import { paintEmptyBoard } from '../src/render/art/wood.js';
import { boardLayers } from '../src/render/board-picture.js';
import { boardPng, type Scene } from '../src/render/index.js';
import { PICTURE } from '../src/render/layout.js';
import type { PlayerName } from '../src/render/names.js';
import { markedBoard } from '../src/render/scene.js';
import { bySide, RULESET_IDS } from '../src/rules/index.js';
import { cpuMs } from './cpu-time.js';

type Draw = (scene: Scene, t: Translate) => Buffer | Promise<Buffer>;

const boards = Number(process.argv[2] ?? 5000);
const BASELINE_BOARDS = 40;

const scenes: Scene[] = Array.from({ length: 60 }, (_, seed) =>
  randomGame(RULESET_IDS[seed % RULESET_IDS.length]!, seed),
)
  .flatMap(tracesOf)
  .map((trace) => ({ position: trace.after, bottom: trace.after.toMove, trace }));

let players = 0;

/** No name is drawn twice, which is the worst that can happen to the caches. */
function newName(): PlayerName {
  return { name: `Player ${(players++).toString(36)}` };
}

/** The same picture with nothing kept from one board to the next, and the canvas's own encoder. */
function redrawEverything(scene: Scene, t: Translate): Promise<Buffer> {
  const canvas = createCanvas(PICTURE.width, PICTURE.height);
  const pen = canvas.getContext('2d');
  paintEmptyBoard(pen, scene.position.rules);
  for (const { drawing, at } of boardLayers(markedBoard(scene, t), t)) {
    pen.save();
    pen.translate(at.x, at.y);
    drawing.paint(pen);
    pen.restore();
  }
  return canvas.encode('png');
}

async function measure(name: string, draw: Draw, count: number): Promise<void> {
  const cpu = cpuMs();
  let bytes = 0;
  let largest = 0;
  for (let index = 0; index < count; index++) {
    // A large prime stride samples all the games, however few boards are drawn.
    const scene = { ...scenes[(index * 7919) % scenes.length]!, names: bySide(newName) };
    const png = await draw(scene, translator(index % 3 ? 'fr' : 'en'));
    // As between a bot's answers: the canvas's memory is freed only when the event loop turns.
    await setImmediate();
    bytes += png.length;
    largest = Math.max(largest, png.length);
  }
  const figures = [
    `${((cpuMs() - cpu) / count).toFixed(1)} ms of CPU`,
    `${(bytes / count / 1000).toFixed(0)} KB (largest ${(largest / 1000).toFixed(0)})`,
    `process ${(process.memoryUsage.rss() / 1e6).toFixed(0)} MB`,
  ];
  console.log(`${name}: ${figures.join(', ')}`);
}

console.log(`${scenes.length} positions; figures are for one board`);
await measure('first board', boardPng, 1);
const fifth = Math.ceil(boards / 5);
for (let part = 1; part <= 5; part++) await measure(`up to board ${part * fifth}`, boardPng, fifth);
await measure('baseline', redrawEverything, BASELINE_BOARDS);
