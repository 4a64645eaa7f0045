/** The computer player, the coach and the puzzles. docs/computer.md explains how they work. */
export { bestTurn, type BestTurn, type Effort } from './best-turn.js';
export { startComputer, type Computer } from './computer.js';
export type { Hint, HintReason } from './hint.js';
export { LEVELS, type Level } from './levels.js';
export { longestDefence, winningTurn, winsWithin } from './proof.js';
export {
  dailyPuzzle,
  DIFFICULTIES,
  puzzleById,
  randomPuzzle,
  type Difficulty,
  type Puzzle,
} from './puzzles.js';
export type { OnProgress, Review, ReviewedPosition, ReviewedTurn } from './review.js';
