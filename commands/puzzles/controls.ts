import { z } from 'zod';
import { DIFFICULTIES, PUZZLE_GOALS } from '../../src/computer/index.js';
import { count, defineControl, text } from '../../src/discord/control.js';

/** The controls of puzzles. */

export const dailyPuzzleControl = defineControl('puzzle-daily', {});
/** `kind` holds the words of `puzzlesLike`, joined by `+`. */
export const anotherPuzzleControl = defineControl('puzzle-another', { kind: text.optional() });
/** The same, as 1.0.0 and 1.1.0 posted it. */
export const newPuzzleControl = defineControl('puzzle', {
  difficulty: z.enum(DIFFICULTIES),
  goal: z.enum(PUZZLE_GOALS).default('win'),
});

/** `from` is the day of a daily puzzle, or else the kind that was asked for, which the next puzzle keeps. */
const puzzle = { puzzle: count, from: text };
export const puzzleShowControl = defineControl('puzzle-show', puzzle);

/** `moves` are the solver's right turns so far, separated by commas. */
const sitting = { ...puzzle, moves: text };
export const puzzleMoveControl = defineControl('puzzle-move', { ...sitting, move: text.optional() });
export const puzzleSolutionControl = defineControl('puzzle-solution', sitting);
export const puzzleReplayControl = defineControl('puzzle-replay', sitting);

export const stopPuzzlesControl = defineControl('stop-puzzles', {});
