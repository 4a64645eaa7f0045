/** What a board costs. Usage: node dist/bench/render.js [boards] */
import { createCanvas } from '@napi-rs/canvas';
import { translator, type Translate } from '../src/language/translate.js';
import { paintEmptyBoard } from '../src/render/art/wood.js';
import { boardLayers } from '../src/render/board.js';
import { boardPng, type Scene } from '../src/render/index.js';
import { HEIGHT, WIDTH } from '../src/render/layout.js';
import { markedBoard } from '../src/render/scene.js';
import { RULESET_IDS } from '../src/rules/index.js';
import { cpuMs } from './cpu-time.js';
import { randomGame, tracesOf } from '../harness/games.js';

type Draw = (scene: Scene, t: Translate) => Promise<Buffer>;

const boards = Number(process.argv[2] ?? 5000);
const BASELINE_BOARDS = 40;

const scenes: Scene[] = Array.from({ length: 60 }, (_, seed) => randomGame(RULESET_IDS[seed % 3]!, seed))
  .flatMap(tracesOf)
  .map((trace) => ({ position: trace.after, bottom: trace.after.toMove, trace }));

/** The same picture with nothing kept from one board to the next, and the canvas's own encoder. */
function redrawEverything(scene: Scene, t: Translate): Promise<Buffer> {
  const canvas = createCanvas(WIDTH, HEIGHT);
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
  const [cpu, loop] = [cpuMs(), performance.eventLoopUtilization()];
  let bytes = 0;
  let largest = 0;
  for (let index = 0; index < count; index++) {
    // A large prime stride samples all the games, however few boards are drawn.
    const png = await draw(scenes[(index * 7919) % scenes.length]!, translator(index % 3 ? 'fr' : 'en'));
    bytes += png.length;
    largest = Math.max(largest, png.length);
  }
  const figures = [
    `${((cpuMs() - cpu) / count).toFixed(1)} ms of CPU`,
    `main thread busy ${(performance.eventLoopUtilization(loop).active / count).toFixed(1)} ms`,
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
