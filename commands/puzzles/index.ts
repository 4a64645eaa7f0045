import type { Feature } from '../../src/discord/command.js';
import { postDailyPuzzles, stopDailyPuzzles } from '../../src/puzzles/daily-posts.js';
import { drawPuzzle } from './poster.js';
import { findPuzzle, puzzle } from './puzzle.js';

export const PUZZLES: Feature = {
  commands: [puzzle],
  studyBoards: { puzzle: findPuzzle },
  messages: { puzzle: drawPuzzle },
  chores: [{ what: 'post the daily puzzle', every: 2, run: postDailyPuzzles }],
  onPlaceGone: stopDailyPuzzles,
};
