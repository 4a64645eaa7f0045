import { describe, expect, test } from 'vitest';
import { EXERCISE_MARGIN, exercisesOn } from '../../src/computer/exercises.js';
import { TURNS_EXPLAINED } from '../../src/computer/hint.js';
import { contrastBy, explain, factOf, IDEAS, type Idea } from '../../src/computer/ideas.js';
import { sureGain } from '../../src/computer/proof.js';
import {
  applyTurn,
  legalTurns,
  occupiedFrontPits,
  QUEEN_PITS,
  RULESET_IDS,
  seedsIn,
  traceMove,
  writeMove,
  type Position,
  type Turn,
} from '../../src/rules/index.js';
import { canHold } from './exhaustive.js';
import { seedsHeld } from './minimax.js';
import { finishedGames } from './positions.js';

const positions = RULESET_IDS.flatMap((rules) => finishedGames(rules, 2))
  .flatMap((game) => game.positions)
  .filter((position) => legalTurns(position).length <= 8);

/** What an idea says of every turn of the positions, with each board that a reply can lead to. */
function casesOf(idea: Idea) {
  return positions.flatMap((position) =>
    legalTurns(position).map((turn) => {
      const board = applyTurn(position, turn);
      const replies = legalTurns(board).map((reply) => traceMove(board, reply));
      return { ...factOf(idea, position, turn), side: position.toMove, board, replies };
    }),
  );
}

function turnIn(position: Position, written: string): Turn {
  return legalTurns(position).find((turn) => writeMove(turn) === written)!;
}

test('the seeds left open are in the pits named, one reply takes them, and none takes more', () => {
  const cases = casesOf('open-pit');
  expect(cases.filter(({ pits }) => pits.length > 1).length).toBeGreaterThan(50);
  for (const { count, pits, sequel, board, replies } of cases) {
    expect(Math.max(0, ...replies.map(({ captured }) => captured))).toBe(count);
    expect(pits.reduce((sum, pit) => sum + seedsIn(board, pit), 0)).toBe(count);
    expect(sequel.map((reply) => traceMove(board, reply).captured)).toEqual(count > 0 ? [count] : []);
  }
});

test('a reply can leave just the front pits named, and no reply leaves fewer', () => {
  for (const { count, pits, sequel, side, board, replies } of casesOf('front-row')) {
    const rows = [board, ...replies.map(({ after }) => after)].map((each) => occupiedFrontPits(each, side));
    expect(Math.min(...rows.map(({ length }) => length))).toBe(count);
    expect(occupiedFrontPits(sequel.reduce(applyTurn, board), side)).toEqual(pits);
  }
});

test('a bait must be taken, and then wins as many seeds as is said, whatever the reply', () => {
  const baits = casesOf('bait').filter(({ count }) => count > 0);
  expect(baits.length).toBeGreaterThan(50);
  for (const { count, pits, sequel, side, board, replies } of baits) {
    const held = seedsHeld(board, side);
    expect(replies.every(({ captured }) => captured > 0)).toBe(true);
    expect(canHold(board, side, held + count, 2)).toBe(true);
    expect(seedsHeld(sequel.reduce(applyTurn, board), side)).toBe(held + count);
    expect(pits.every((pit) => seedsIn(applyTurn(board, sequel[0]!), pit) === 0)).toBe(true);
  }
});

test('a threat captures as many seeds as is said after every reply, and no more after the best', () => {
  const threats = casesOf('threat').filter(({ replies }) => replies.length > 0 && replies.length <= 4);
  expect(threats.filter(({ count }) => count > 0).length).toBeGreaterThan(50);
  for (const { count, side, replies } of threats) {
    const gains = replies.map(({ after }) =>
      Math.max(
        0,
        ...legalTurns(after).map((turn) => seedsHeld(applyTurn(after, turn), side) - seedsHeld(after, side)),
      ),
    );
    expect(Math.min(...gains)).toBe(count);
  }
});

test('a reply that takes the queen is named exactly when there is one', () => {
  const standing = casesOf('queen').filter(({ count }) => count > 0);
  expect(new Set(standing.map(({ sequel }) => sequel.length))).toEqual(new Set([0, 1]));
  for (const { count, pits, sequel, side, board, replies } of standing) {
    expect([board.queens[side], pits, seedsIn(board, pits[0]!)]).toEqual([true, [QUEEN_PITS[side]], count]);
    expect(sequel.reduce(applyTurn, board).queens[side]).toBe(
      replies.every(({ after }) => after.queens[side]),
    );
  }
});

test('a capture that the opponent is not expected to make explains nothing', () => {
  const { position, answer } = exercisesOn('queen').at(-1)!;
  const wrong = turnIn(position, 'A4L');
  const board = applyTurn(position, wrong);
  const sparing = legalTurns(board).find((reply) => applyTurn(board, reply).queens.south)!;
  expect(explain(position, [answer], [wrong])?.idea).toBe('queen');
  expect(contrastBy('queen', position, [answer], [wrong, sparing])).toBeUndefined();
});

describe.each(IDEAS)('the exercises on %s', (idea) => {
  test('offer two, three and four turns, and the idea favours the answer over each other turn', () => {
    expect(exercisesOn(idea).map(({ position }) => legalTurns(position).length)).toEqual([2, 3, 4]);
    for (const { position, answer } of exercisesOn(idea)) {
      const outdone = legalTurns(position).filter((turn) => contrastBy(idea, position, [answer], [turn]));
      expect(outdone).toHaveLength(legalTurns(position).length - 1);
    }
  });

  test('have an answer that keeps more seeds than any other turn, against every reply', () => {
    for (const { position, answer } of exercisesOn(idea)) {
      const kept = seedsHeld(position, 'south') + sureGain(position, answer, TURNS_EXPLAINED);
      const keeps = (turn: Turn, seeds: number): boolean =>
        canHold(applyTurn(position, turn), 'south', seeds, 2 * TURNS_EXPLAINED - 1);
      expect(keeps(answer, kept)).toBe(true);
      expect(legalTurns(position).filter((turn) => keeps(turn, kept - EXERCISE_MARGIN + 1))).toEqual([
        answer,
      ]);
    }
  });
});
