/** What a board costs. Usage: node dist/bench/render.js [boards] */
import { setImmediate } from 'node:timers/promises';
import { randomGame, tracesOf } from '../harness/games.js';
import { translator } from '../src/language/translate.js';
import { boardPng, type Scene } from '../src/render/index.js';
import type { PlayerName } from '../src/render/names.js';
import { bySide, RULESET_IDS } from '../src/rules/index.js';
import { cpuMs } from './cpu-time.js';

const boards = Number(process.argv[2] ?? 5000);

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

async function measure(name: string, count: number): Promise<void> {
  const cpu = cpuMs();
  const started = performance.eventLoopUtilization();
  let bytes = 0;
  let largest = 0;
  for (let index = 0; index < count; index++) {
    // A large prime stride samples all the games, however few boards are drawn.
    const scene = {
      ...scenes[(index * 7919) % scenes.length]!,
      names: bySide(newName),
      clocks: bySide(() => 1000 * (index % 600)),
    };
    const png = await boardPng(scene, translator(index % 3 ? 'fr' : 'en'));
    // The canvas's memory is freed only when the event loop turns, as it does between a bot's answers.
    await setImmediate();
    bytes += png.length;
    largest = Math.max(largest, png.length);
  }
  const figures = [
    `${((cpuMs() - cpu) / count).toFixed(1)} ms of CPU`,
    `${(performance.eventLoopUtilization(started).active / count).toFixed(2)} ms on the main thread`,
    `${(bytes / count / 1000).toFixed(0)} KB (largest ${(largest / 1000).toFixed(0)})`,
    `process ${(process.memoryUsage.rss() / 1e6).toFixed(0)} MB`,
  ];
  console.log(`${name}: ${figures.join(', ')}`);
}

console.log(`${scenes.length} positions; figures are for one board`);
await measure('first board', 1);
const fifth = Math.ceil(boards / 5);
for (let part = 1; part <= 5; part++) await measure(`up to board ${part * fifth}`, fifth);
