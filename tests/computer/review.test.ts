import { expect, test } from 'vitest';
import { longestDefence, winningTurn, type OnProgress, type Review } from '../../src/computer/index.js';
import {
  chancesOf,
  hasBetter,
  isMistake,
  judgeTurn,
  winIn,
  worstFirst,
  worstMistakes,
  type JudgedTurn,
} from '../../src/computer/mistakes.js';
import { PUZZLE_GOALS, puzzlesTo } from '../../src/computer/puzzles.js';
import { appraise, reviewGame } from '../../src/computer/review.js';
import {
  addTurn,
  applyTurn,
  currentPosition,
  gameOutcome,
  legalTurns,
  newGame,
  opponent,
  positionOutcome,
  RULESET_IDS,
  SIDES,
  startPosition,
  type Game,
} from '../../src/rules/index.js';
import { canWinIn, follow } from './exhaustive.js';
import { finishedGames } from './positions.js';

/** Longer claims would take the exhaustive search too long. */
const PROVABLE_TURNS = 3;

function review(game: Game, onProgress?: OnProgress): Promise<Review> {
  return reviewGame(
    game,
    (situation, played, nodes) => Promise.resolve(appraise(situation, played, nodes / 50)),
    onProgress,
  );
}

function costOf({ side, before, after }: JudgedTurn): number {
  return chancesOf(side, before) - chancesOf(side, after);
}

/** Each turn of a few puzzles, where short wins are sure to be missed and allowed. */
const puzzleTries = PUZZLE_GOALS.flatMap((goal) => puzzlesTo(goal).slice(0, 3)).flatMap(({ position }) =>
  legalTurns(position).map((turn) => newGame(position, [turn])),
);
const games = [...RULESET_IDS.flatMap((rules) => finishedGames(rules, 3)), ...puzzleTries];
const reviews = await Promise.all(games.map(async (game) => ({ game, review: await review(game) })));
const turns = reviews.flatMap(({ game, review }) =>
  game.turns.map((_, index) => ({ position: game.positions[index]!, ...judgeTurn(game, review, index) })),
);

test('a game is reviewed position by position, to its result, as plain data', async () => {
  const game = games[0]!;
  const progress: number[] = [];
  const reviewed = await review(game, (done, total) => progress.push(done / total));
  const { winner } = gameOutcome(game)!;

  expect(progress).toEqual(game.positions.map((_, index) => (index + 1) / game.positions.length));
  expect(reviewed.positions.at(-1)).toEqual({
    chances: winner === 'south' ? 100 : 0,
    forcedWin: { winner, turns: 0 },
    line: [],
  });
  expect(JSON.parse(JSON.stringify(reviewed))).toEqual(reviews[0]!.review);
});

test('in several hundred turns, the best costs nothing and none gains', () => {
  expect(turns.length).toBeGreaterThan(400);
  for (const turn of turns) {
    if (turn.before.line[0] === turn.played) expect(costOf(turn)).toBe(0);
    expect(costOf(turn)).toBeGreaterThanOrEqual(0);
    expect(turn.before.chances % 100 === 0).toBe(turn.before.forcedWin !== null);
  }
});

test('every line can be played, and that of a forced win ends in it, in time', () => {
  for (const { position, before } of turns) {
    const end = follow(position, before.line);
    if (!before.forcedWin) continue;
    expect(positionOutcome(end)?.winner).toBe(before.forcedWin.winner);
    expect(Math.ceil(before.line.length / 2)).toBe(before.forcedWin.turns);
  }
});

test('a forced win holds against every defence, from the turn that is named', () => {
  const short = turns.filter(({ before }) => before.forcedWin && before.forcedWin.turns <= PROVABLE_TURNS);
  expect(short.length).toBeGreaterThan(40);
  for (const { position, side, before } of short) {
    const { winner, turns } = before.forcedWin!;
    const from = side === winner ? follow(position, before.line.slice(0, 1)) : position;
    expect(canWinIn(from, winner, side === winner ? turns - 1 : turns)).toBe(true);
  }
});

test('a win said to be missed was missed, and one said to be allowed could have been stopped', () => {
  const mistakes = turns.filter(isMistake);
  const missed = mistakes.filter(({ side, before }) => winIn(side, before)! <= PROVABLE_TURNS);
  const allowed = mistakes.filter(({ side, after }) => winIn(opponent(side), after)! <= PROVABLE_TURNS);
  expect(Math.min(missed.length, allowed.length)).toBeGreaterThan(2);
  for (const { position, side, played, before } of missed) {
    expect(canWinIn(follow(position, [played]), side, winIn(side, before)! - 1)).toBe(false);
  }
  for (const { position, side, before, after } of allowed) {
    const defended = follow(position, before.line.slice(0, 1));
    expect(canWinIn(defended, opponent(side), winIn(opponent(side), after)!)).toBe(false);
  }
});

test('a win on the spot is never overlooked', () => {
  for (const turn of turns) {
    const { position, side, played, before } = turn;
    expect(winIn(side, before) === 1).toBe(canWinIn(position, side, 1));
    if (winIn(side, before) === 1) expect(hasBetter(turn)).toBe(!positionOutcome(follow(position, [played])));
  }
});

test('each side is shown its three costliest mistakes, in the order played', () => {
  const descending = (one: number, other: number) => other - one;
  for (const { game, review } of reviews) {
    const mistakes = game.turns.map((_, index) => judgeTurn(game, review, index)).filter(isMistake);
    for (const side of SIDES) {
      const shown = worstMistakes(game, review, side);
      const costs = mistakes.filter((turn) => turn.side === side).map(costOf);
      expect(shown.map(costOf).sort(descending)).toEqual(costs.sort(descending).slice(0, 3));
      expect(shown).toEqual(shown.toSorted((one, other) => one.index - other.index));
    }
  }
});

test('of two mistakes that cost as much, the one with the nearer forced win is the worse', () => {
  const thrownAway = (missed: number, allowed: number) => ({
    ...turns[0]!,
    side: 'south' as const,
    before: { chances: 100, line: [], forcedWin: { winner: 'south' as const, turns: missed } },
    after: { chances: 0, line: [], forcedWin: { winner: 'north' as const, turns: allowed } },
  });
  const [far, near, nearest] = [thrownAway(16, 12), thrownAway(13, 5), thrownAway(2, 9)];
  expect([far, near, nearest].sort(worstFirst)).toEqual([nearest, near, far]);
});

test('perfect play has no mistakes, even on the losing side', async () => {
  const { position } = puzzlesTo('win').find(({ turns }) => turns === 3)!;
  let game = newGame(position);
  while (!gameOutcome(game)) {
    const play = game.turns.length % 2 === 0 ? winningTurn : longestDefence;
    game = addTurn(game, play(currentPosition(game), 3)!);
  }
  const reviewed = await review(game);
  expect(SIDES.flatMap((side) => worstMistakes(game, reviewed, side))).toEqual([]);
  expect(reviewed.positions.map(({ forcedWin }) => forcedWin)).toEqual(
    [3, 2, 2, 1, 1, 0].map((turns) => ({ winner: position.toMove, turns })),
  );
});

test('throwing a won game away costs every chance', async () => {
  const { position, blunder } = puzzlesTo('win')
    .filter(({ turns }) => turns === 2)
    .flatMap(({ position }) => legalTurns(position).map((blunder) => ({ position, blunder })))
    .find(({ position, blunder }) => canWinIn(applyTurn(position, blunder), opponent(position.toMove), 2))!;
  const game = newGame(position, [blunder]);
  expect(worstMistakes(game, await review(game), position.toMove).map(costOf)).toEqual([100]);
});

test('a game resigned before its first turn has one position', async () => {
  expect((await review(newGame(startPosition()))).positions).toHaveLength(1);
});
