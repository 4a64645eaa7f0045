import { expect, test } from 'vitest';
import {
  dailyPuzzle,
  DIFFICULTIES,
  longestDefence,
  puzzleById,
  randomPuzzle,
  winningTurn,
  winsWithin,
} from '../../src/computer/index.js';
import { turnsNeeded } from '../../src/computer/proof.js';
import { allPuzzles } from '../../src/computer/puzzles.js';
import { WIN } from '../../src/computer/scores.js';
import { seededRandom } from '../../src/random.js';
import {
  addTurn,
  currentPosition,
  gameOutcome,
  legalTurns,
  newGame,
  startOf,
  writeMove,
  writePosition,
} from '../../src/rules/index.js';
import { minimax } from './minimax.js';

const puzzles = allPuzzles();

test('every puzzle is won in its number of turns, no fewer, by a single start', () => {
  for (const { id, position, winIn } of puzzles) {
    const winning = legalTurns(position).filter((turn) => winsWithin(position, turn, winIn));
    const starts = new Set(winning.map((turn) => writeMove(startOf(turn)))).size;
    expect({ id, starts, winIn: turnsNeeded(position, winIn) }).toEqual({ id, starts: 1, winIn });
  }
});

test('the proof agrees with minimax on which turns win', () => {
  for (const { position } of puzzles.slice(0, 12)) {
    for (const turn of legalTurns(position)) {
      const wins = -minimax(addTurn(newGame(position), turn), 3, 1) >= WIN - 3;
      expect(winsWithin(position, turn, 2)).toBe(wins);
    }
  }
});

test('against the longest defence, every puzzle takes exactly its number of turns', () => {
  for (const { id, position, winIn } of puzzles) {
    let game = newGame(position);
    for (let left = winIn; left > 0; left--) {
      game = addTurn(game, winningTurn(currentPosition(game), left)!);
      if (left > 1) game = addTurn(game, longestDefence(currentPosition(game), left - 1)!);
    }
    expect({ id, winner: gameOutcome(game)?.winner }).toEqual({ id, winner: position.toMove });
  }
});

test('after a wrong start, the defence escapes', () => {
  for (const { position, winIn } of puzzles.filter(({ winIn }) => winIn > 1).slice(0, 30)) {
    const wrong = legalTurns(position).find((turn) => !winsWithin(position, turn, winIn))!;
    const tried = addTurn(newGame(position), wrong);
    const answered = addTurn(tried, longestDefence(currentPosition(tried), winIn - 1)!);
    expect(winningTurn(currentPosition(answered), winIn - 1)).toBeNull();
  }
});

test('a year has no puzzle twice, and no two days running are of one length', () => {
  const year = Array.from({ length: 366 }, (_, day) => dailyPuzzle(20_000 + day));
  expect(new Set(year.map(({ position }) => writePosition(position))).size).toBe(366);
  for (let day = 0; day < puzzles.length; day++) {
    expect(dailyPuzzle(day).winIn).not.toBe(dailyPuzzle(day + 1).winIn);
  }
});

test('a puzzle is found by its id or drawn by difficulty', () => {
  expect(puzzles.map(({ id }) => puzzleById(id))).toEqual(puzzles);
  expect(puzzleById(0)).toBeUndefined();
  const random = seededRandom(1);
  const lengths = DIFFICULTIES.map((difficulty) =>
    [...new Set(Array.from({ length: 30 }, () => randomPuzzle(difficulty, random).winIn))].sort(),
  );
  expect(lengths).toEqual([[1], [2], [3, 4]]);
});
