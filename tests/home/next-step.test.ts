import { expect, it } from 'vitest';
import { nextStepOf, type Progress } from '../../src/home/next-step.js';

function progress({
  done = 0,
  hasWon = false,
  rung = 1,
  streak = 0,
  isTodaySolved = false,
  isClimbed = false,
}) {
  return {
    course: { done, total: 12, knowsRules: done >= 7 },
    ladder: { rung, isClimbed, rungs: [], starsWon: 0 },
    puzzles: { rating: undefined, streak, isTodaySolved },
    hasWon,
  } as Progress;
}

it.each([
  ['a newcomer', {}, 'first-lesson'],
  ['someone amid the rules', { done: 3, streak: 2 }, 'lesson'],
  ['someone who knows the rules', { done: 7 }, 'rung'],
  ['someone who wins without the lessons', { hasWon: true }, 'rung'],
  ['someone with a streak to keep', { done: 7, streak: 1 }, 'puzzle'],
  ['someone who has kept it', { done: 7, streak: 2, isTodaySolved: true }, 'rung'],
  ['someone who has beaten three rungs', { done: 7, rung: 4 }, 'lesson'],
  ['someone who has passed both courses', { done: 12, rung: 4 }, 'puzzle'],
  ['someone who has also solved the puzzle', { done: 12, rung: 4, isTodaySolved: true }, 'rung'],
  ['someone at the top', { done: 12, rung: 12, isTodaySolved: true, isClimbed: true }, 'stars'],
])('leads %s on', (_who, facts, step) => {
  expect(nextStepOf(progress(facts))).toBe(step);
});
