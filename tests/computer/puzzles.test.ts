import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { labelsOf, proofOf } from '../../harness/puzzles.js';
import { longestDefence, puzzleById, winningTurn, winsWithin } from '../../src/computer/index.js';
import { lossAfter } from '../../src/computer/proof.js';
import { allPuzzles } from '../../src/computer/puzzles.js';
import { WIN } from '../../src/computer/scores.js';
import { dailyPuzzle } from '../../src/puzzles/choice.js';
import {
  addTurn,
  applyTurn,
  currentPosition,
  gameOutcome,
  isFikiri,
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

test('no position is set twice, and a year has no daily puzzle twice', () => {
  const positions = allPuzzles().map(({ position }) => writePosition(position));
  expect(new Set(positions).size).toBe(positions.length);
  expect(new Set(Array.from({ length: 366 }, (_, day) => dailyPuzzle(20_000 + day))).size).toBe(366);
});

test('the released puzzles keep their ids', () => {
  const written = Array.from({ length: 680 }, (_, index) => puzzleById(index + 1)!).map(
    ({ id, goal, turns, position }) => `${id} ${goal} ${turns} ${writePosition(position)}`,
  );
  expect(createHash('sha256').update(written.join('\n')).digest('hex').slice(0, 16)).toBe('2a2cb248df520f8b');
});

test('a beginner has five easy puzzles of the first phase a day for a month, and two more rulesets have 100', () => {
  const of = (rules: string) => allPuzzles().filter(({ position }) => position.rules === rules);
  const easy = of('comoros').filter(
    ({ difficulty, position }) => difficulty === 'easy' && !isFikiri(position),
  );
  expect(easy.length).toBeGreaterThanOrEqual(5 * 30);
  for (const rules of ['mayotte', 'zanzibar']) expect(of(rules).length).toBeGreaterThanOrEqual(100);
});
