import { afterAll, expect, test } from 'vitest';
import { SEARCHES_PER_USER, startComputer } from '../../src/computer/index.js';
import {
  beginsWith,
  currentPosition,
  gameAfter,
  legalTurns,
  newGame,
  startOf,
  writeMove,
} from '../../src/rules/index.js';
import { endings, finishedGames, gameFrom } from './positions.js';

const WIN_IN_TWO = gameFrom('2,1,2,0,4,1,2,3/0,5,1,3,0,1,8,3/1,2,1,0,1,3,0,1/4,2,3,1,0,1,3,1 S 2,2 - -');
const FINISHED = finishedGames('comoros', 1)[0]!;
const lastTurns = (count: number) =>
  newGame(FINISHED.positions.at(-count - 1)!, FINISHED.turns.slice(-count));

const computer = startComputer({ workers: 1 });
afterAll(() => computer.close());

test('the best lines name a forced win, and can be played', async () => {
  const found = await computer.askedBy('a').lines(WIN_IN_TWO, null, 3);
  const lines = found.ok ? found.value : [];
  expect(lines).toHaveLength(3);
  expect(lines[0]).toMatchObject({ chances: 1, forcedWin: { winner: 'south', turns: 2 }, score: 997 });
  for (const { turns } of lines) expect(newGame(currentPosition(WIN_IN_TWO), turns).turns).toEqual(turns);
});

test('with a choice pending, the lines are the ways to finish that turn', async () => {
  const withChoices = (game: typeof FINISHED) =>
    legalTurns(currentPosition(game)).find(({ choices }) => choices.length > 0);
  const game = endings('comoros', 5, 2).find(withChoices)!;
  const pending = startOf(withChoices(game)!);
  const found = await computer.askedBy('a').lines(game, pending, 100);
  const ways = legalTurns(currentPosition(game)).filter((turn) => beginsWith(turn, pending));
  expect(found.ok && found.value.map(({ turns }) => writeMove(turns[0]!)).sort()).toEqual(
    ways.map(writeMove),
  );
});

test('eight requests for one review are one search, whose progress all hear', async () => {
  const heard = Array.from({ length: 8 }, () => [] as number[]);
  const answers = heard.map((progress, user) =>
    computer.askedBy(`${user}`).review(lastTurns(2), (done) => progress.push(done)),
  );
  expect(computer.waiting()).toBe(0);
  const other = computer.askedBy('a').review(gameAfter(lastTurns(2), 1));
  expect(computer.waiting()).toBe(1);

  const reviews = await Promise.all([...answers, other]);
  expect(reviews.map((review) => review.ok && review.value.positions.length)).toEqual([
    3, 3, 3, 3, 3, 3, 3, 3, 2,
  ]);
  expect(heard).toEqual(heard.map(() => [1, 2, 3]));
});

test('a user with too many searches waiting is refused at once, alone, and only until they end', async () => {
  const eager = computer.askedBy('a');
  const allowed = Array.from({ length: SEARCHES_PER_USER }, () => eager.hint(WIN_IN_TWO, null));
  const beyond = [
    eager.hint(WIN_IN_TWO, null),
    eager.lines(WIN_IN_TWO, null, 3),
    eager.appraise(WIN_IN_TWO, 1),
    eager.review(FINISHED),
  ];
  for (const answer of await Promise.all(beyond))
    expect(answer).toEqual({ ok: false, refusal: { reason: 'still-thinking' } });
  expect(computer.waiting()).toBe(SEARCHES_PER_USER - 1);

  for (const answer of await Promise.all([...allowed, computer.askedBy('b').hint(WIN_IN_TWO, null)]))
    expect(answer.ok).toBe(true);
  expect((await eager.hint(WIN_IN_TWO, null)).ok).toBe(true);
});

test('a search that fails does not count against its user', async () => {
  const unlucky = computer.askedBy('a');
  for (let tries = 0; tries <= SEARCHES_PER_USER; tries++) {
    await expect(unlucky.lines(FINISHED, null, 3)).rejects.toThrow('the game is over');
  }
});
