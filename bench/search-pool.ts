/**
 * What a player waits for, by the clock, with one worker: level 6 alone and in a crowd, a review, and
 * the judging of puzzles.
 *
 *     node dist/bench/search-pool.js
 */
import { setTimeout as sleep } from 'node:timers/promises';
import { longestDefence, startComputer, winsWithin } from '../src/computer/index.js';
import { allPuzzles } from '../src/computer/puzzles.js';
import { seededRandom } from '../src/random.js';
import { applyTurn, legalTurns } from '../src/rules/index.js';
import { playerAt, playOut, randomOpening } from './match.js';
import { describeSpread } from './spread.js';

const CROWD = 50;

const random = seededRandom(1);
const computer = startComputer({ workers: 1 });

async function timed(work: () => unknown): Promise<number> {
  const started = performance.now();
  await work();
  return performance.now() - started;
}

function reply(level: 1 | 6): Promise<number> {
  return timed(() => computer.chooseTurn(randomOpening('comoros', random, 10), level, 1));
}

function report(what: string, times: readonly number[]): void {
  console.log(`${what}: ${describeSpread(times, 1)} ms`);
}

report('level 6, starting the worker', [await reply(6)]);

const first = reply(6);
await sleep(300);
report(
  `level 6, ${CROWD} games waiting`,
  await Promise.all([first, ...Array.from({ length: CROWD - 1 }, () => reply(6))]),
);

const game = playOut(randomOpening('comoros', random), { south: playerAt(4), north: playerAt(4) }, random);
const reviewing = timed(() => computer.review(game));
const duringReview = [];
for (let count = 0; count < 15; count++) duringReview.push(await sleep(100).then(() => reply(1)));
report('level 1, during a review', duringReview);
report(`review of ${game.turns.length} turns`, [await reviewing]);
await computer.close();
console.log(`most memory held: ${Math.round(process.resourceUsage().maxRSS / 1024)} MB`);

const judging = [];
for (const { position, winIn } of allPuzzles()) {
  for (const turn of legalTurns(position)) {
    judging.push(
      await timed(() => [
        winsWithin(position, turn, winIn),
        longestDefence(applyTurn(position, turn), winIn - 1),
      ]),
    );
  }
}
report('judging and answering a turn of a puzzle', judging);
