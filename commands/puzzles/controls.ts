import { z } from 'zod';
import { DIFFICULTIES, PUZZLE_GOALS } from '../../src/computer/index.js';
import { count, defineControl, text } from '../../src/discord/control.js';

export const newPuzzleControl = defineControl('puzzle', {
  difficulty: z.enum(DIFFICULTIES),
  goal: z.enum(PUZZLE_GOALS).default('win'),
});

/** `day` is 0 unless it is a daily puzzle. */
const puzzle = { puzzle: count, day: count };
export const puzzleShowControl = defineControl('puzzle-show', puzzle);

/** `moves` are the solver's right turns so far, separated by commas. */
const sitting = { ...puzzle, moves: text };
export const puzzleMoveControl = defineControl('puzzle-move', { ...sitting, move: text.optional() });
export const puzzleSolutionControl = defineControl('puzzle-solution', sitting);
export const puzzleReplayControl = defineControl('puzzle-replay', sitting);

export const stopPuzzlesControl = defineControl('stop-puzzles', {});
