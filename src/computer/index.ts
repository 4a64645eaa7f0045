/** The computer player, the coach and the puzzles. docs/computer.md explains how they work. */
export { bestTurn, type BestTurn, type Effort } from './best-turn.js';
export { bookTurns, type BookTurn, type Grade } from './book.js';
export { winningChances, type Verdict } from './chances.js';
export {
  SEARCHES_PER_USER,
  startComputer,
  type Adviser,
  type Computer,
  type ComputerRefusal,
} from './computer.js';
export type { Hint, HintReason } from './hint.js';
export { LEVELS, type Level } from './levels.js';
export type { Line } from './lines.js';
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
