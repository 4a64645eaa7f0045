import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { labelsOf, proofOf } from '../../harness/puzzles.js';
import {
  DIFFICULTIES,
  longestDefence,
  puzzleById,
  randomPuzzle,
  winningTurn,
  winsWithin,
} from '../../src/computer/index.js';
import { lossAfter } from '../../src/computer/proof.js';
import { allPuzzles, PUZZLE_GOALS } from '../../src/computer/puzzles.js';
import { WIN } from '../../src/computer/scores.js';
import { dailyPuzzle } from '../../src/puzzles/choice.js';
import { seededRandom } from '../../src/random.js';
import {
  addTurn,
  applyTurn,
  currentPosition,
  gameOutcome,
  legalTurns,
  newGame,
  opponent,
  writePosition,
} from '../../src/rules/index.js';
import { canWinIn } from './exhaustive.js';
import { minimax } from './minimax.js';

const puzzles = allPuzzles().filter(({ goal }) => goal === 'win');
const defences = allPuzzles().filter(({ goal }) => goal === 'defend');

/** bench/puzzles.ts proves them all, which takes too long for a test. */
const sample = allPuzzles().filter(({ id, goal, turns }) => (goal === 'win' && turns <= 2) || id % 11 === 0);

test('a single start is right, and the win or the loss takes the stated number of turns', () => {
  for (const puzzle of sample) {
    expect({ id: puzzle.id, ...proofOf(puzzle) }).toEqual({ id: puzzle.id, starts: 1, turns: puzzle.turns });
  }
});

test('an independent search agrees on which defences lose', () => {
  for (const { position, turns } of defences.slice(0, 30)) {
    for (const turn of legalTurns(position)) {
      const loses = canWinIn(applyTurn(position, turn), opponent(position.toMove), turns);
      expect(lossAfter(position, turn, turns) <= turns).toBe(loses);
    }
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

test('against the longest defence, every win takes exactly its number of turns', () => {
  for (const { id, position, turns: winIn } of sample.filter(({ goal }) => goal === 'win')) {
    let game = newGame(position);
    for (let left = winIn; left > 0; left--) {
      game = addTurn(game, winningTurn(currentPosition(game), left)!);
      if (left > 1) game = addTurn(game, longestDefence(currentPosition(game), left - 1)!);
    }
    expect({ id, winner: gameOutcome(game)?.winner }).toEqual({ id, winner: position.toMove });
  }
});

test('after a wrong start, the defence escapes', () => {
  for (const { position, turns: winIn } of puzzles.filter(({ turns }) => turns > 1).slice(0, 30)) {
    const wrong = legalTurns(position).find((turn) => !winsWithin(position, turn, winIn))!;
    const tried = addTurn(newGame(position), wrong);
    const answered = addTurn(tried, longestDefence(currentPosition(tried), winIn - 1)!);
    expect(winningTurn(currentPosition(answered), winIn - 1)).toBeNull();
  }
});

test('the ratings and themes stored are those that the rungs and the ideas give', () => {
  for (const puzzle of allPuzzles().filter(({ id, turns }) => id % 37 === 0 && turns <= 2)) {
    expect(puzzle).toMatchObject(labelsOf(puzzle));
  }
});

test('a year has no puzzle twice, and no two days running are of one length', () => {
  const year = Array.from({ length: 366 }, (_, day) => dailyPuzzle(20_000 + day));
  expect(new Set(year.map(({ position }) => writePosition(position))).size).toBe(366);
  for (let day = 0; day < 500; day++) {
    expect(dailyPuzzle(day).turns).not.toBe(dailyPuzzle(day + 1).turns);
  }
});

test('the released puzzles keep their ids and their days', () => {
  const written = puzzles.slice(0, 500).map(({ id, position }) => `${id} ${writePosition(position)}`);
  expect(createHash('sha256').update(written.join('\n')).digest('hex').slice(0, 16)).toBe('0532914c1e741e16');
  expect(dailyPuzzle(20_812).id).toBe(313);
});

test('a puzzle is found by its id, or drawn by goal and difficulty', () => {
  const all = [...puzzles, ...defences];
  expect(all.map(({ id }) => puzzleById(id))).toEqual(all);
  expect(puzzleById(0)).toBeUndefined();
  const random = seededRandom(1);
  for (const goal of PUZZLE_GOALS) {
    for (const difficulty of DIFFICULTIES) {
      expect(randomPuzzle(goal, difficulty, random)).toMatchObject({ goal, difficulty });
    }
  }
});
