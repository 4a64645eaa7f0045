import { z } from 'zod';
import { readAsset } from '../assets.js';
import { pick, type Random } from '../random.js';
import { readPosition, type Position } from '../rules/index.js';

export const DIFFICULTIES = ['easy', 'medium', 'hard'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

/** A `comoros` position in which one start, and no other, forces a win in time. */
export interface Puzzle {
  /** A whole number from 1, never reused: buttons carry it. */
  readonly id: number;
  readonly position: Position;
  /** The solver's turns in the quickest win, from 1 to 4. */
  readonly winIn: number;
  readonly difficulty: Difficulty;
}

export const LONGEST_PUZZLE = 4;

const entrySchema = z.object({
  id: z.int().positive(),
  winIn: z.int().min(1).max(LONGEST_PUZZLE),
  position: z.string(),
});

function readPuzzle({ id, winIn, position }: z.infer<typeof entrySchema>): Puzzle {
  const read = readPosition(position, 'comoros');
  if (!read.ok) throw new Error(`puzzle ${id} in assets/puzzles.json: ${read.refusal.reason}`);
  return { id, position: read.value, winIn, difficulty: DIFFICULTIES[winIn - 1] ?? 'hard' };
}

let loaded: readonly Puzzle[] | undefined;

export function allPuzzles(): readonly Puzzle[] {
  return (loaded ??= readAsset('puzzles.json', z.array(entrySchema)).map(readPuzzle));
}

/** Days go through the puzzles in order, so none returns until all have had their day. */
export function dailyPuzzle(dayNumber: number): Puzzle {
  const puzzles = allPuzzles();
  return puzzles.at(dayNumber % puzzles.length)!;
}

export function puzzleById(id: number): Puzzle | undefined {
  return allPuzzles().find((puzzle) => puzzle.id === id);
}

export function randomPuzzle(difficulty: Difficulty, random: Random): Puzzle {
  return pick(
    allPuzzles().filter((puzzle) => puzzle.difficulty === difficulty),
    random,
  );
}
