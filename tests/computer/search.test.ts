import { describe, expect, test } from 'vitest';
import { bestTurn } from '../../src/computer/lines.js';
import { turnsNeeded, winsWithin } from '../../src/computer/proof.js';
import { DECISIVE, isDecisive, pliesToEnd, turnsToWin } from '../../src/computer/scores.js';
import { search, searchLines, type SearchResult, type SearchPlan } from '../../src/computer/search/search.js';
import { situationOf } from '../../src/computer/situation.js';
import { tunedWeights } from '../../src/computer/weights.js';
import {
  addTurn,
  applyTurn,
  currentPosition,
  legalTurns,
  newGame,
  RULESET_IDS,
  startPosition,
  writeMove,
  type Game,
} from '../../src/rules/index.js';
import { minimaxTurns } from './minimax.js';
import { endings, finishedGames, gameFrom, momentsOf } from './positions.js';

function think(game: Game, plan: Partial<SearchPlan>): SearchResult {
  return search(situationOf(game), { weights: tunedWeights(currentPosition(game).rules), ...plan });
}

describe.each(RULESET_IDS)('in %s', (rules) => {
  const moments = finishedGames(rules, 3).flatMap(momentsOf);
  const nearTheEnd = endings(rules, 60, 7);

  test('a uniform search scores as minimax does, and plays a turn worth that score', () => {
    for (const game of moments.filter((_, index) => index % 3 === 0)) {
      const { score, line } = think(game, { weights: null, uniform: true, depth: 4 });
      const worths = minimaxTurns(game, 4);
      expect(score).toBe(Math.max(...worths.values()));
      expect(worths.get(writeMove(line[0]!))).toBe(score);
    }
  });

  test('its three best lines are those of minimax, in order', () => {
    for (const game of moments.filter((_, index) => index % 3 === 1)) {
      const worths = minimaxTurns(game, 3);
      const all = [...worths.values()].sort((one, other) => other - one);
      const found = searchLines(situationOf(game), { weights: null, uniform: true, depth: 3 }, 3);
      expect(found.map(({ score }) => score)).toEqual(all.slice(0, 3));
      expect(found.map(({ line }) => worths.get(writeMove(line[0]!)))).toEqual(all.slice(0, 3));
    }
  });

  test('cut short, it still has three lines, different, playable and in order', () => {
    for (const game of moments.filter((_, index) => index % 3 === 2)) {
      const position = currentPosition(game);
      const found = searchLines(
        situationOf(game),
        { weights: tunedWeights(rules), shouldStop: () => true },
        3,
      );
      const scores = found.map(({ score }) => score);
      expect(scores).toEqual(scores.toSorted((one, other) => other - one));
      expect(new Set(found.map(({ line }) => writeMove(line[0]!))).size).toBe(
        Math.min(3, legalTurns(position).length),
      );
      for (const { line } of found) expect(newGame(position, line).turns).toEqual(line);
    }
  });

  test('the line it expects can be played', () => {
    for (const game of moments) {
      const { line } = think(game, { depth: 6 });
      expect(newGame(currentPosition(game), line).turns).toEqual(line);
      expect(line.length).toBeGreaterThan(0);
    }
  });

  test('it takes the quickest win', () => {
    const won = nearTheEnd.filter((game) => turnsNeeded(currentPosition(game), 4) <= 4);
    expect(won.length).toBeGreaterThan(100);
    for (const game of won) {
      const position = currentPosition(game);
      const { score, line } = think(game, { depth: 20 });
      expect(turnsToWin(score)).toBe(turnsNeeded(position, 4));
      expect(winsWithin(position, line[0]!, turnsToWin(score))).toBe(true);
    }
  });

  test('it resists longest', () => {
    let choices = 0;
    for (const game of nearTheEnd) {
      const position = currentPosition(game);
      const lasts = legalTurns(position).map((turn) => turnsNeeded(applyTurn(position, turn), 3));
      if (lasts.includes(Infinity) || new Set(lasts).size === 1) continue;
      choices++;
      const { score, line } = think(game, { depth: 20 });
      expect(turnsNeeded(applyTurn(position, line[0]!), 3)).toBe(Math.max(...lasts));
      expect(pliesToEnd(score)).toBe(2 * Math.max(...lasts));
    }
    expect(choices).toBeGreaterThan(10);
  });

  test('cut short at any moment, it calls a game lost only if every turn loses', () => {
    for (const game of nearTheEnd) {
      const position = currentPosition(game);
      const isCalledLost = [1, 2, 3].some((polls) => {
        let asked = 0;
        return think(game, { shouldStop: () => ++asked >= polls }).score < -DECISIVE;
      });
      if (!isCalledLost) continue;
      for (const turn of legalTurns(position)) {
        expect(think(addTurn(game, turn), { depth: 20 }).score).toBeGreaterThan(DECISIVE);
      }
    }
  });

  test('no search depends on the one before', () => {
    const start = newGame(startPosition(rules));
    const first = think(start, { depth: 9 });
    think(newGame(startPosition(rules === 'comoros' ? 'zanzibar' : 'comoros')), { depth: 9 });
    think(start, { depth: 11 });
    expect(think(start, { depth: 9 })).toEqual(first);
  });
});

test('extensions find wins that lie beyond the depth asked for', () => {
  const beyond = endings('zanzibar', 60, 7)
    .map((game) => think(game, { depth: 3 }).score)
    .filter((score) => isDecisive(score) && pliesToEnd(score) > 4);
  expect(beyond.length).toBeGreaterThan(0);
});

test('told to stop at once, it still has a legal turn', () => {
  const start = newGame(startPosition());
  const { line, nodes } = think(start, { shouldStop: () => true });
  expect(legalTurns(currentPosition(start))).toContainEqual(line[0]);
  expect(nodes).toBeLessThan(2000);
});

test('it chooses only among the turns allowed', () => {
  const start = newGame(startPosition());
  for (const allowed of legalTurns(currentPosition(start))) {
    const { line } = think(start, { depth: 5, among: (turn) => writeMove(turn) === writeMove(allowed) });
    expect(line[0]).toEqual(allowed);
  }
});

describe('bestTurn', () => {
  const winInTwo = gameFrom('2,1,2,0,4,1,2,3/0,5,1,3,0,1,8,3/1,2,1,0,1,3,0,1/4,2,3,1,0,1,3,1 S 2,2 - -');

  test('scores a forced result as 1000 less the turns left', () => {
    const { turn, score } = bestTurn(winInTwo, { level: 5, seed: 1 });
    expect(score).toBe(997);
    expect(bestTurn(addTurn(winInTwo, turn!), { ms: 60_000 }).score).toBe(-998);
  });

  test('has no turn once the game is over', () => {
    const [finished] = finishedGames('comoros', 1);
    expect(bestTurn(finished!, { ms: 10 })).toEqual({
      turn: null,
      score: -1000,
      depth: 0,
      nodes: 0,
      lines: [],
    });
  });
});
