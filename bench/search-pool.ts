/**
 * What a player waits for, by the clock, with one worker: level 6 alone and in a crowd, hints, three lines, a
 * review, the book, and the judging of puzzles.
 *
 *     node dist/bench/search-pool.js
 */
import { monitorEventLoopDelay } from 'node:perf_hooks';
import { setTimeout as sleep } from 'node:timers/promises';
import { playerAt, playOut, randomOpening } from '../harness/match.js';
import { bookTurns, longestDefence, startComputer, winsWithin, type Level } from '../src/computer/index.js';
import { puzzlesTo } from '../src/computer/puzzles.js';
import { seededRandom } from '../src/random.js';
import { applyTurn, legalTurns, startPosition, type Game } from '../src/rules/index.js';
import { describeSpread } from './spread.js';

const CROWD = 50;

const random = seededRandom(1);
const megabytes = (bytes: number): number => Math.round(bytes / 2 ** 20);
console.log(`memory held at first: ${megabytes(process.memoryUsage.rss())} MB`);
const computer = startComputer({ workers: 1 });

async function timed(work: () => unknown): Promise<number> {
  const started = performance.now();
  await work();
  return performance.now() - started;
}

function reply(game: Game, level: Level): Promise<number> {
  return timed(() => computer.chooseTurn(game, { level }, 1));
}

function report(what: string, times: readonly number[]): void {
  console.log(`${what}: ${describeSpread(times, 1)} ms`);
}

const games = Array.from({ length: CROWD }, () => randomOpening('comoros', random, 10));
report('level 6, starting the worker', [await reply(games[0]!, 6)]);

// One is already deep in thought when the others arrive.
const delay = monitorEventLoopDelay({ resolution: 1 });
delay.enable();
const first = reply(games[0]!, 6);
await sleep(300);
report(
  `level 6, ${CROWD} games waiting`,
  await Promise.all([first, ...games.slice(1).map((game) => reply(game, 6))]),
);
delay.disable();
console.log(`longest pause of the main thread meanwhile: ${(delay.max / 1e6).toFixed(1)} ms`);

const adviser = computer.askedBy('bench');
const hints = [];
for (const game of games.slice(0, 15)) hints.push(await timed(() => adviser.hint(game, null)));
report('a hint', hints);
const crowd = games.map((game, user) => timed(() => computer.askedBy(String(user)).hint(game, null)));
report(`a hint, ${CROWD} asked for at once`, await Promise.all(crowd));

const analyses = [];
for (const game of games.slice(0, 3)) analyses.push(await timed(() => adviser.lines(game, null, 3)));
report('three lines', analyses);
report('opening the book', [await timed(() => bookTurns(startPosition('zanzibar')))]);

const game = playOut(randomOpening('comoros', random), { south: playerAt(4), north: playerAt(4) }, random);
const reviewing = timed(() => adviser.review(game));
const duringReview = [];
for (const other of games.slice(0, 15)) duringReview.push(await sleep(100).then(() => reply(other, 1)));
report('level 1, during a review', duringReview);
report(`review of ${game.turns.length} turns`, [await reviewing]);
await computer.close();
console.log(`most memory held: ${megabytes(process.resourceUsage().maxRSS * 1024)} MB`);

const judging = [];
for (const { position, turns: winIn } of puzzlesTo('win')) {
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
