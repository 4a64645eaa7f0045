/** The computer player, the coach and the puzzles. docs/computer.md explains how they work. */
export { SEARCHES_PER_USER, type Adviser, type ComputerRefusal } from './adviser.js';
export { bestTurn, type BestTurn, type Effort } from './lines.js';
export { bookTurns, type BookTurn, type Grade } from './book.js';
export { winningChances, type Prospects } from './chances.js';
export { startComputer, type Computer } from './computer.js';
export { exercisesOn, type Exercise } from './exercises.js';
export { TURNS_EXPLAINED, type Hint, type HintReason } from './hint.js';
export { contrastBy, factOf, IDEAS, type Contrast, type Fact, type Idea } from './ideas.js';
export { LEVELS, rungAbove, rungOf, RUNGS, type Level, type Rung, type Strength } from './levels.js';
export type { Line } from './lines.js';
export {
  chancesOf,
  hasBetter,
  ideaMissed,
  isAboutAsGood,
  isMistake,
  judgeTurn,
  winIn,
  worstFirst,
  worstMistakes,
  type JudgedTurn,
} from './mistakes.js';
export { longestDefence, lossAfter, winningTurn, winsWithin } from './proof.js';
export {
  allPuzzles,
  DIFFICULTIES,
  PUZZLE_GOALS,
  puzzleById,
  SAFE_TURNS,
  type Difficulty,
  type Puzzle,
  type PuzzleGoal,
} from './puzzles.js';
export {
  RETRY_NODES,
  REVIEW_FORMAT,
  reviewLastPosition,
  type Appraisal,
  type OnProgress,
  type Review,
  type ReviewedPosition,
} from './review.js';
