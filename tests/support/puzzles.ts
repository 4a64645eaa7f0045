import { decisionsOf } from '../../harness/games.js';
import { lossAfter, puzzleById, type Puzzle } from '../../src/computer/index.js';
import { puzzleExercise } from '../../src/puzzles/exercise.js';
import { currentPosition, legalTurns, readTurn, type Turn } from '../../src/rules/index.js';
import type { Message } from '../../src/stand-in/index.js';
import { isOpen, tryMoves } from '../../src/study/exercise.js';
import { gameOf } from '../../src/study/viewer.js';
import { valueOf } from './games.js';
import type { Player } from './player.js';

export async function pressTurn(player: Player, message: Message, turn: Turn) {
  for (const move of decisionsOf(turn)) message = await player.press(message, move);
  return message;
}

/** The puzzle that a message's title numbers. */
export const puzzleOn = ({ content }: Message) => puzzleById(Number(/^### \S+ (\d+)/.exec(content)![1]))!;

export async function solve(player: Player, message: Message, puzzle = puzzleOn(message)) {
  const exercise = puzzleExercise(puzzle);
  for (let tried = await tryMoves(exercise, []); isOpen(tried);) {
    const game = gameOf(tried.viewer);
    const turn = exercise.solution!(game);
    message = await pressTurn(player, message, valueOf(readTurn(currentPosition(game), turn)));
    tried = await tryMoves(exercise, [...tried.kept, turn]);
  }
  return message;
}

export const turnsLosingIn = ({ position }: Puzzle, turns: number) =>
  legalTurns(position).filter((turn) => lossAfter(position, turn, 3) === turns);
