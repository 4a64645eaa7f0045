import type { Feature } from '../../src/discord/command.js';
import { postDailyPuzzles, SOLVER_LIFE, stopDailyPuzzles } from '../../src/puzzles/daily-posts.js';
import { erasePuzzles, exportPuzzles } from '../../src/puzzles/progress.js';
import { expiring } from '../../src/store/expiry.js';
import { drawPuzzle } from './poster.js';
import { findPuzzle, puzzle } from './puzzle.js';

export const PUZZLES: Feature = {
  commands: [puzzle],
  studyBoards: { puzzle: findPuzzle },
  messages: { puzzle: drawPuzzle },
  chores: [
    { what: 'post the daily puzzle', every: 2, run: postDailyPuzzles },
    expiring('puzzle_solvers', 'created_at', SOLVER_LIFE),
  ],
  exportPerson: exportPuzzles,
  erasePerson: erasePuzzles,
  onPlaceGone: stopDailyPuzzles,
};
