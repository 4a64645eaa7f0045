import type { Feature } from '../../src/discord/command.js';
import { postDailyPuzzles, stopDailyPuzzles } from '../../src/puzzles/daily-posts.js';
import { drawPuzzle } from './daily-news.js';
import { puzzle } from './puzzle.js';

export const PUZZLES: Feature = {
  commands: [puzzle],
  messages: { puzzle: drawPuzzle },
  chores: [{ what: 'post the daily puzzle', every: 2, run: postDailyPuzzles }],
  onPlaceGone: stopDailyPuzzles,
};
