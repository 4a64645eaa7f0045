import { describe, expect, test } from 'vitest';
import { bestTurn } from '../../src/computer/lines.js';
import { pliesToEnd, WIN } from '../../src/computer/scores.js';
import { search, type SearchResult } from '../../src/computer/search/search.js';
import { situationOf } from '../../src/computer/situation.js';
import { tunedWeights } from '../../src/computer/weights.js';
import {
  addTurn,
  applyTurn,
  currentPosition,
  gameOutcome,
  legalTurns,
  MAX_TURNS,
  type Game,
  type Turn,
} from '../../src/rules/index.js';
import { minimax } from './minimax.js';
import { endings, gameFrom } from './positions.js';

const WIN_IN_TWO = gameFrom('2,1,2,0,4,1,2,3/0,5,1,3,0,1,8,3/1,2,1,0,1,3,0,1/4,2,3,1,0,1,3,1 S 2,2 - -');

function think(game: Game): SearchResult {
  return search(situationOf(game), { weights: tunedWeights(currentPosition(game).rules), depth: 8 });
}

// Real play almost never repeats or lasts, so these pasts are made up. The draw rules only count them.
function havingSeen(game: Game, turn: Turn, times: number): Game {
  const after = applyTurn(currentPosition(game), turn);
  return { turns: game.turns, positions: [...Array.from({ length: times }, () => after), ...game.positions] };
}

function withTurnsLeft(game: Game, left: number): Game {
  const [filler] = legalTurns(currentPosition(game));
  return { turns: Array.from({ length: MAX_TURNS - left }, () => filler!), positions: game.positions };
}

describe('a third occurrence', () => {
  const moments = endings('kujifunza', 20, 6).filter((game) => legalTurns(currentPosition(game)).length > 1);

  test('saves a lost game, though a second does not', () => {
    const lost = moments.filter((game) => think(game).score < 8 - WIN);
    expect(lost.length).toBeGreaterThan(10);
    for (const game of lost) {
      const escape = legalTurns(currentPosition(game)).at(-1)!;
      expect(think(havingSeen(game, escape, 1)).score).toBe(think(game).score);
      const repeating = havingSeen(game, escape, 2);
      const { score, line } = think(repeating);
      expect(score).toBe(0);
      expect(gameOutcome(addTurn(repeating, line[0]!))).toEqual({ winner: null, reason: 'repetition' });
    }
  });

  test('is weighed as minimax weighs it', () => {
    for (const game of moments) {
      const [best] = think(game).line;
      if (gameOutcome(addTurn(game, best!))) continue;
      const repeating = havingSeen(game, best!, 2);
      const { score } = search(situationOf(repeating), { weights: null, uniform: true, depth: 3 });
      expect(score).toBe(minimax(repeating, 3));
    }
  });
});

describe('the turn limit', () => {
  test('allows a win on the very last turn', () => {
    expect(pliesToEnd(think(withTurnsLeft(WIN_IN_TWO, 3)).score)).toBe(3);
  });

  test('makes a draw of a win that would come too late', () => {
    expect(think(withTurnsLeft(WIN_IN_TWO, 2)).score).toBe(0);
  });

  test('leaves nothing to play once it is reached', () => {
    expect(bestTurn(withTurnsLeft(WIN_IN_TWO, 0), { ms: 10 })).toMatchObject({ turn: null, score: 0 });
  });
});
