import { once } from 'node:events';
import type { Worker } from 'node:worker_threads';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { bestTurn, startComputer, type Computer } from '../../src/computer/index.js';
import { THINKING_MS } from '../../src/computer/levels.js';
import { ANSWER_WITHIN_MS, stoppingTime } from '../../src/computer/pool/deadline.js';
import {
  currentPosition,
  gameAfter,
  legalTurns,
  newGame,
  startPosition,
  writeMove,
} from '../../src/rules/index.js';
import { finishedGames } from './positions.js';

const START = newGame(startPosition());
const OPENINGS = legalTurns(currentPosition(START));
const FINISHED = finishedGames('comoros', 1)[0]!;
/** Out of the book, so that level 6 has to think. */
const UNDER_WAY = gameAfter(FINISHED, 8);

describe('the workers', () => {
  let computer: Computer;
  let threads: Worker[];

  function start(workers: number): void {
    const started: Worker[] = (threads = []);
    process.on('worker', (thread) => started.push(thread));
    computer = startComputer({ workers });
  }

  afterEach(async () => {
    process.removeAllListeners('worker');
    await computer.close();
  });

  test('choose what the same level and seed choose on the main thread', async () => {
    start(1);
    for (const seed of [1, 2, 3]) {
      const game = gameAfter(FINISHED, 4 * seed);
      expect(await computer.chooseTurn(game, { level: 4 }, seed)).toEqual(
        bestTurn(game, { level: 4, seed }).turn,
      );
    }
  });

  test('do not start for a forced turn, a finished game or an impossible hint', async () => {
    start(1);
    const forced = finishedGames('zanzibar', 3)
      .flatMap(({ positions }) => positions)
      .find((position) => legalTurns(position).length === 1)!;
    expect(await computer.chooseTurn(newGame(forced), { level: 6 }, 1)).toEqual(legalTurns(forced)[0]);
    await expect(computer.chooseTurn(FINISHED, { level: 1 }, 1)).rejects.toThrow('the game is over');
    await expect(
      computer.askedBy('a').hint(START, { pit: 'B1', direction: 'L', choices: [] }),
    ).rejects.toThrow('B1L');
    expect(threads).toEqual([]);
  });

  test('are no more than allowed, and answer all of fifty games', async () => {
    start(2);
    const answers = Array.from({ length: 50 }, (_, seed) =>
      computer.chooseTurn(UNDER_WAY, { level: 6 }, seed),
    );
    expect(computer.waiting()).toBe(48);
    for (const turn of await Promise.all(answers))
      expect(legalTurns(currentPosition(UNDER_WAY))).toContainEqual(turn);
    expect([threads.length, computer.waiting()]).toEqual([2, 0]);
  });

  test('serve a waiting player before a review', async () => {
    start(1);
    const served: string[] = [];
    const reviews = [1, 2, 3].map((index) =>
      computer
        .askedBy('a')
        .review(newGame(FINISHED.positions.at(-index)!))
        .then(() => served.push('review')),
    );
    await Promise.all([
      ...reviews,
      computer.chooseTurn(START, { level: 1 }, 1).then(() => served.push('turn')),
    ]);
    expect(served).toEqual(['review', 'turn', 'review', 'review']);
  });

  test('cost no game when one dies in thought', async () => {
    start(1);
    await computer.chooseTurn(START, { level: 1 }, 1);
    const answer = computer.askedBy('a').appraise(START, 200_000);
    await threads[0]!.terminate();
    const found = await answer;
    expect(OPENINGS.map(writeMove)).toContain(found.ok && found.value.line[0]);
    expect(threads).toHaveLength(2);
  });

  test('cost no game when one dies at rest', async () => {
    start(1);
    await computer.chooseTurn(START, { level: 1 }, 1);
    await threads[0]!.terminate();
    expect(OPENINGS).toContainEqual(await computer.chooseTurn(START, { level: 1 }, 1));
  });

  test('give up on a job that kills every one, and still do the next', async () => {
    start(1);
    const kill = (thread: Worker): void => void thread.terminate();
    process.on('worker', kill);
    await expect(computer.chooseTurn(START, { level: 6 }, 1)).rejects.toThrow();
    process.off('worker', kill);
    expect(OPENINGS).toContainEqual(await computer.chooseTurn(START, { level: 1 }, 1));
  });

  test('end after a minute without work', async () => {
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
    try {
      start(1);
      await computer.chooseTurn(START, { level: 1 }, 1);
      const ended = once(threads[0]!, 'exit');
      vi.advanceTimersByTime(60_000);
      await ended;
    } finally {
      vi.useRealTimers();
    }
    expect(OPENINGS).toContainEqual(await computer.chooseTurn(START, { level: 1 }, 1));
    expect(threads).toHaveLength(2);
  });

  test('end on closing, which rejects whatever is unanswered', async () => {
    start(1);
    await computer.chooseTurn(START, { level: 1 }, 1);
    const answers = Promise.allSettled(
      [1, 2, 3].map((seed) => computer.chooseTurn(UNDER_WAY, { level: 6 }, seed)),
    );
    await computer.close();
    expect((await answers).map(({ status }) => status)).toEqual(['rejected', 'rejected', 'rejected']);
    expect(threads.map(({ threadId }) => threadId)).toEqual([-1]);
    await expect(computer.chooseTurn(START, { level: 1 }, 1)).rejects.toThrow('closed');
  });
});

describe('thinking time', () => {
  /** When each of so many games, all asking at once, is answered by one worker. */
  function answerTimes(games: number): number[] {
    let clock = 0;
    return Array.from({ length: games }, (_, served) => {
      const waitingSince = new Array<number>(games - served - 1).fill(0);
      return (clock = stoppingTime({ askedAt: 0, startedAt: clock }, waitingSince, 1));
    });
  }

  test('is whole for a game alone', () => {
    expect(answerTimes(1)).toEqual([THINKING_MS]);
  });

  test('is shared equally among fifty, the last still being answered in time', () => {
    answerTimes(50).forEach((time, served) =>
      expect(time).toBeCloseTo(((served + 1) * ANSWER_WITHIN_MS) / 50),
    );
  });

  test('shrinks less with more workers', () => {
    const waitingSince = new Array<number>(12).fill(0);
    expect(stoppingTime({ askedAt: 0, startedAt: 0 }, waitingSince, 4)).toBe(ANSWER_WITHIN_MS / 4);
  });
});
