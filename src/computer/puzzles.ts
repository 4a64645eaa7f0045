import { z } from 'zod';
import { readAsset } from '../assets.js';
import { pick, type Random } from '../random.js';
import { readPosition, type Position } from '../rules/index.js';

export const DIFFICULTIES = ['easy', 'medium', 'hard'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

export const PUZZLE_GOALS = ['win', 'defend'] as const;
export type PuzzleGoal = (typeof PUZZLE_GOALS)[number];

/** A `comoros` position in which one start, and no other, forces a win in time or avoids a forced loss. */
export interface Puzzle {
  /** A whole number from 1, never reused: buttons carry it. */
  readonly id: number;
  readonly position: Position;
  readonly goal: PuzzleGoal;
  /** The solver's turns in the quickest win, or the most that the opponent needs after a wrong defence. */
  readonly turns: number;
  readonly difficulty: Difficulty;
}

export const LONGEST_PUZZLE: Readonly<Record<PuzzleGoal, number>> = { win: 4, defend: 3 };

/** After a right defence the opponent has no forced win in this many turns. */
export const SAFE_TURNS = 5;

const entrySchema = z.union([
  z.object({ id: z.int().positive(), winIn: z.int().min(1).max(LONGEST_PUZZLE.win), position: z.string() }),
  z.object({
    id: z.int().positive(),
    lossIn: z.int().min(1).max(LONGEST_PUZZLE.defend),
    position: z.string(),
  }),
]);

export type PuzzleEntry = z.infer<typeof entrySchema>;

export function readPuzzleEntries(): PuzzleEntry[] {
  return readAsset('puzzles.json', z.array(entrySchema));
}

function readPuzzle(entry: PuzzleEntry): Puzzle {
  const { id } = entry;
  const read = readPosition(entry.position, 'comoros');
  if (!read.ok) throw new Error(`puzzle ${id} in assets/puzzles.json: ${read.refusal.reason}`);
  const [goal, turns] =
    'winIn' in entry ? (['win', entry.winIn] as const) : (['defend', entry.lossIn] as const);
  return { id, position: read.value, goal, turns, difficulty: DIFFICULTIES[turns - 1] ?? 'hard' };
}

let loaded: readonly Puzzle[] | undefined;

function allPuzzles(): readonly Puzzle[] {
  return (loaded ??= readPuzzleEntries().map(readPuzzle));
}

export function puzzlesTo(goal: PuzzleGoal): Puzzle[] {
  return allPuzzles().filter((puzzle) => puzzle.goal === goal);
}

/** Days go through the wins in order, so none returns until all have had their day. */
export function dailyPuzzle(dayNumber: number): Puzzle {
  const puzzles = puzzlesTo('win');
  return puzzles.at(dayNumber % puzzles.length)!;
}

export function puzzleById(id: number): Puzzle | undefined {
  return allPuzzles().find((puzzle) => puzzle.id === id);
}

/** Of any difficulty, if none is given. */
export function randomPuzzle(goal: PuzzleGoal, difficulty: Difficulty | undefined, random: Random): Puzzle {
  return pick(
    puzzlesTo(goal).filter((puzzle) => !difficulty || puzzle.difficulty === difficulty),
    random,
  );
}
