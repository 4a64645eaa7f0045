import { z } from 'zod';
import { readAsset } from '../assets.js';
import { readPosition, RULESET_IDS, type Position } from '../rules/index.js';
import { IDEAS, type Idea } from './ideas.js';

export const DIFFICULTIES = ['easy', 'medium', 'hard'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

export const PUZZLE_GOALS = ['win', 'defend'] as const;
export type PuzzleGoal = (typeof PUZZLE_GOALS)[number];

/** A position in which one start, and no other, forces a win in time or avoids a forced loss. */
export interface Puzzle {
  /** A whole number from 1, never reused: buttons carry it. */
  readonly id: number;
  readonly position: Position;
  readonly goal: PuzzleGoal;
  /** The solver's turns in the quickest win, or the most that the opponent needs after a wrong defence. */
  readonly turns: number;
  /** On the scale of a player's puzzle rating. It grows with the number of rungs that fail the puzzle. */
  readonly rating: number;
  readonly difficulty: Difficulty;
  /** The ideas that the winning play uses, be it the solver's or the one to be avoided. Never empty. */
  readonly themes: readonly Idea[];
}

export const LONGEST_PUZZLE: Readonly<Record<PuzzleGoal, number>> = { win: 4, defend: 3 };

/** After a right defence the opponent has no forced win in this many turns. */
export const SAFE_TURNS = 5;

const LEAST_RATING: Readonly<Record<Difficulty, number>> = { easy: 0, medium: 800, hard: 1150 };

const entrySchema = z.object({
  id: z.int().positive(),
  rules: z.enum(RULESET_IDS),
  goal: z.enum(PUZZLE_GOALS),
  turns: z.int().min(1).max(LONGEST_PUZZLE.win),
  rating: z.int().nonnegative(),
  themes: z.array(z.enum(IDEAS)).min(1),
  position: z.string(),
});

function readPuzzle({ rules, ...entry }: z.infer<typeof entrySchema>): Puzzle {
  const read = readPosition(entry.position, rules);
  if (!read.ok) throw new Error(`puzzle ${entry.id} in assets/puzzles.json: ${read.refusal.reason}`);
  const difficulty = DIFFICULTIES.findLast((each) => entry.rating >= LEAST_RATING[each])!;
  return { ...entry, position: read.value, difficulty };
}

let loaded: readonly Puzzle[] | undefined;

export function allPuzzles(): readonly Puzzle[] {
  return (loaded ??= readAsset('puzzles.json', z.array(entrySchema)).map(readPuzzle));
}

export function puzzlesTo(goal: PuzzleGoal): Puzzle[] {
  return allPuzzles().filter((puzzle) => puzzle.goal === goal && puzzle.position.rules === 'comoros');
}

export function puzzleById(id: number): Puzzle | undefined {
  return allPuzzles().find((puzzle) => puzzle.id === id);
}
