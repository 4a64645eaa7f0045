import { describe, expect, test } from 'vitest';
import { greedy } from '../../harness/baseline.js';
import { playerAt, playerOf, playMatch, type Player } from '../../harness/match.js';
import { rungAbove, RUNGS } from '../../src/computer/index.js';
import { LEVELS, searchAtStrength, type Level, type Strength } from '../../src/computer/levels.js';
import { turnsNeeded, winsWithin } from '../../src/computer/proof.js';
import { situationOf } from '../../src/computer/situation.js';
import {
  addTurn,
  applyTurn,
  currentPosition,
  legalTurns,
  newGame,
  RULESET_IDS,
  startPosition,
  traceMove,
  writeMove,
  type Game,
  type Turn,
} from '../../src/rules/index.js';
import { endings, finishedGames, momentsOf } from './positions.js';

function choose(game: Game, level: Level, seed = 1): Turn {
  return searchAtStrength(situationOf(game), { level }, seed, (nodes) => nodes >= 10_000).line[0]!;
}

// bench/levels.ts holds each step to 70%, over more games than a test can afford.
test.each([2, 3, 4, 5, 6] as const)('level %i beats the one below', (level) => {
  const match = { rules: 'comoros', games: level >= 5 ? 20 : 60, seed: 1 } as const;
  const hurried: Player = (game, random) => choose(game, level, Math.floor(random() * 1000));
  expect(playMatch(hurried, playerAt(LEVELS[level - 2]!), match).share).toBeGreaterThan(0.6);
});

test.each(RULESET_IDS)('level 1 loses to taking the most seeds in %s', (rules) => {
  expect(playMatch(greedy, playerAt(1), { rules, games: 200, seed: 1 }).interval[0]).toBeGreaterThan(0.5);
});

describe('near the end of a game', () => {
  const moments = endings('comoros', 40, 4);

  test('every level takes a win that is there at once', () => {
    const won = moments.filter((game) => turnsNeeded(currentPosition(game), 1) === 1);
    expect(won.length).toBeGreaterThan(20);
    for (const game of won) {
      for (const level of LEVELS)
        expect(winsWithin(currentPosition(game), choose(game, level), 1)).toBe(true);
    }
  });

  test('only level 1 overlooks a winning reply', () => {
    const loses = (game: Game, turn: Turn): boolean =>
      turnsNeeded(applyTurn(currentPosition(game), turn), 1) === 1;
    const avoidable = moments.filter((game) =>
      legalTurns(currentPosition(game)).some((turn) => !loses(game, turn)),
    );
    const careless = LEVELS.filter((level) => avoidable.some((game) => loses(game, choose(game, level))));
    expect(careless).toEqual([1]);
  });
});

test.each(LEVELS)('level %i opens in different ways, and in the same way for one seed', (level) => {
  const opening = (seed: number): string => {
    let game = newGame(startPosition());
    while (game.turns.length < 6) game = addTurn(game, choose(game, level, seed));
    return game.turns.map(writeMove).join(' ');
  };
  expect(new Set(Array.from({ length: 10 }, (_, seed) => opening(seed))).size).toBeGreaterThan(4);
  expect(opening(3)).toBe(opening(3));
});

describe('the ladder', () => {
  const moments = finishedGames('comoros', 2).flatMap(momentsOf);
  const turnsOf = (strength: Strength): Turn[] =>
    moments.map(
      (game, seed) => searchAtStrength(situationOf(game), strength, seed, (nodes) => nodes >= 1000).line[0]!,
    );

  test('runs from level 1 to level 6', () => {
    expect(turnsOf({ rung: 1 })).toEqual(turnsOf({ level: 1 }));
    expect(turnsOf({ rung: 12 })).toEqual(turnsOf({ level: 6 }));
    expect(RUNGS.map(rungAbove)).toEqual([...RUNGS.slice(1), undefined]);
  });

  // bench/ladder.ts measures every step, over more games than a test can afford.
  test.each([2, 3, 4, 5, 6, 7] as const)('rung %i beats the one below, but not always', (rung) => {
    const [upper, lower] = [rung, RUNGS[rung - 2]!].map((each) => playerOf({ rung: each }, Infinity));
    const { share } = playMatch(upper!, lower!, { rules: 'comoros', games: 100, seed: 1 });
    expect(share).toBeGreaterThan(0.55);
    expect(share).toBeLessThan(0.9);
  });

  test('rung 2 errs by short sight alone: it takes the most seeds that it can, or the game', () => {
    turnsOf({ rung: 2 }).forEach((chosen, index) => {
      const position = currentPosition(moments[index]!);
      if (winsWithin(position, chosen, 1)) return;
      const most = Math.max(...legalTurns(position).map((turn) => traceMove(position, turn).captured));
      expect(traceMove(position, chosen).captured).toBe(most);
    });
  });
});
