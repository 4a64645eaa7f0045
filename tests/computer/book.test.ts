import { describe, expect, test } from 'vitest';
import { bookTurns, scoredTurns } from '../../src/computer/book.js';
import { BOOK_NOISE, searchAtStrength } from '../../src/computer/levels.js';
import { scoreBefore, SEED } from '../../src/computer/scores.js';
import { situationOf } from '../../src/computer/situation.js';
import {
  addTurn,
  applyTurn,
  currentPosition,
  gameOutcome,
  legalTurns,
  newGame,
  RULESET_IDS,
  startPosition,
  writeMove,
  writePosition,
  type Game,
  type Position,
} from '../../src/rules/index.js';

const BOOK_TURNS = 6;

function levelSix(game: Game, seed: number) {
  return searchAtStrength(situationOf(game), { level: 6 }, seed, () => true);
}

function positionsAfter(position: Position): Position[] {
  return legalTurns(position).map((turn) => applyTurn(position, turn));
}

describe.each(RULESET_IDS.filter((rules) => rules !== 'kujifunza'))('the %s book', (rules) => {
  const start = startPosition(rules);
  const layers = [[start]];
  while (layers.length < BOOK_TURNS) layers.push(layers.at(-1)!.flatMap(positionsAfter));

  test('judges every one of the first six turns', () => {
    const gaps = layers
      .flat()
      .filter((position) => bookTurns(position).length !== legalTurns(position).length);
    expect(gaps.map(writePosition)).toEqual([]);
  });

  test('scores each turn by the best reply to it', () => {
    for (const position of layers.slice(0, -1).flat()) {
      for (const { turn, score } of scoredTurns(position)) {
        const [reply] = scoredTurns(applyTurn(position, turn));
        if (reply) expect(score).toBe(scoreBefore(reply.score));
      }
    }
  });

  test('grades turns in the order of their chances, the best first', () => {
    const grades = ['best', 'good', 'doubtful', 'bad'];
    const judged = layers[3]!.map(bookTurns);
    for (const turns of judged) {
      const places = turns.map(({ grade }) => grades.indexOf(grade));
      const chances = turns.map((turn) => turn.chances);
      expect(places[0]).toBe(0);
      expect(places).toEqual(places.toSorted());
      expect(chances).toEqual(chances.toSorted((one, other) => other - one));
    }
    expect(new Set(judged.flat().map(({ grade }) => grade))).toEqual(new Set(grades));
  });

  test('gives level 6 varied openings, of turns near the best, with no search', () => {
    const openings = Array.from({ length: 200 }, (_, seed) => {
      let game = newGame(start);
      while (game.turns.length < BOOK_TURNS) {
        const { line, score, nodes } = levelSix(game, seed);
        expect(nodes).toBe(0);
        expect(scoredTurns(currentPosition(game))[0]!.score - score).toBeLessThanOrEqual(BOOK_NOISE * SEED);
        game = addTurn(game, line[0]!);
      }
      return game.turns.map(writeMove).join(' ');
    });
    expect(new Set(openings).size).toBeGreaterThan(8);
    for (const opening of new Set(openings))
      expect(openings.filter((other) => other === opening).length).toBeLessThan(100);
  });
});

describe('kujifunza', () => {
  const start = newGame(startPosition('kujifunza'));

  /** Every game that North can choose against level 6, played to its end by the rules alone. */
  function everyGame(game: Game): Game[] {
    if (gameOutcome(game)) return [game];
    const position = currentPosition(game);
    if (position.toMove === 'north')
      return legalTurns(position).flatMap((turn) => everyGame(addTurn(game, turn)));
    const { line, nodes } = levelSix(game, game.turns.length);
    expect([nodes, bookTurns(position).length]).toEqual([0, 1]);
    return everyGame(addTurn(game, line[0]!));
  }

  test('is won by level 6 as South against every defence, within 21 turns', () => {
    const games = everyGame(start);
    expect(new Set(games.map((game) => gameOutcome(game)!.winner))).toEqual(new Set(['south']));
    expect(Math.max(...games.map(({ turns }) => turns.length))).toBe(21);
  });

  test('opens with A3R, which the book calls a win in eleven of South’s turns', () => {
    const [first] = bookTurns(currentPosition(start));
    expect(writeMove(first!.turn)).toBe('A3R');
    expect(first).toMatchObject({ chances: 1, forcedWin: { winner: 'south', turns: 11 } });
  });

  test('is searched afresh when the turn limit is near', () => {
    expect(
      searchAtStrength({ ...situationOf(start), turnsLeft: 5 }, { level: 6 }, 1, () => true).nodes,
    ).toBeGreaterThan(0);
  });
});
