import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import {
  dailyPuzzle,
  DIFFICULTIES,
  longestDefence,
  puzzleById,
  randomPuzzle,
  winningTurn,
  winsWithin,
  type PuzzleGoal,
} from '../../src/computer/index.js';
import { lossAfter, turnsNeeded } from '../../src/computer/proof.js';
import { puzzlesTo, SAFE_TURNS } from '../../src/computer/puzzles.js';
import { WIN } from '../../src/computer/scores.js';
import { seededRandom } from '../../src/random.js';
import {
  addTurn,
  applyTurn,
  currentPosition,
  gameOutcome,
  legalTurns,
  newGame,
  opponent,
  startOf,
  writeMove,
  writePosition,
} from '../../src/rules/index.js';
import { canWinIn } from './exhaustive.js';
import { minimax } from './minimax.js';

const puzzles = puzzlesTo('win');
const defences = puzzlesTo('defend');

test('every win is won in its number of turns, no fewer, by a single start', () => {
  for (const { id, position, turns: winIn } of puzzles) {
    const winning = legalTurns(position).filter((turn) => winsWithin(position, turn, winIn));
    const starts = new Set(winning.map((turn) => writeMove(startOf(turn)))).size;
    expect({ id, starts, winIn: turnsNeeded(position, winIn) }).toEqual({ id, starts: 1, winIn });
  }
});

test('in every defence a single start holds, and all else loses in its number of turns', () => {
  expect(defences.length).toBeGreaterThanOrEqual(150);
  for (const { id, position, turns } of defences) {
    const losses = legalTurns(position).map((turn) => ({
      turn,
      loss: lossAfter(position, turn, SAFE_TURNS),
    }));
    const holding = losses.filter(({ loss }) => loss === Infinity);
    const starts = new Set(holding.map(({ turn }) => writeMove(startOf(turn)))).size;
    const slowest = Math.max(...losses.map(({ loss }) => loss).filter(Number.isFinite));
    expect({ id, starts, slowest }).toEqual({ id, starts: 1, slowest: turns });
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
  for (const { id, position, turns: winIn } of puzzles) {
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

test('a year has no puzzle twice, and no two days running are of one length', () => {
  const year = Array.from({ length: 366 }, (_, day) => dailyPuzzle(20_000 + day));
  expect(new Set(year.map(({ position }) => writePosition(position))).size).toBe(366);
  for (let day = 0; day < puzzles.length; day++) {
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
  const drawn = (goal: PuzzleGoal) =>
    DIFFICULTIES.map((difficulty) => {
      const some = Array.from({ length: 30 }, () => randomPuzzle(goal, difficulty, random));
      return [...new Set(some.map(({ goal, turns }) => `${goal} ${turns}`))].sort();
    });
  expect(drawn('win')).toEqual([['win 1'], ['win 2'], ['win 3', 'win 4']]);
  expect(drawn('defend')).toEqual([['defend 1'], ['defend 2'], ['defend 3']]);
});
