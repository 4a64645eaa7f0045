/** The positions that teach each idea. scripts/mine-exercises.ts finds them. */
import { z } from 'zod';
import { readAsset } from '../assets.js';
import { readPosition, readTurn, type Position, type Turn } from '../rules/index.js';
import { IDEAS, type Idea } from './ideas.js';

/**
 * A `comoros` position with South to move. The idea favours `answer` over every other turn, and a search
 * of every reply shows that `answer` keeps more seeds than any of them.
 */
export interface Exercise {
  readonly idea: Idea;
  readonly position: Position;
  readonly answer: Turn;
}

/** After three turns each, the answer is sure of at least this many seeds more than any other turn. */
export const EXERCISE_MARGIN = 3;

const fileSchema = z.record(z.enum(IDEAS), z.array(z.object({ position: z.string(), answer: z.string() })));

let entries: z.infer<typeof fileSchema> | undefined;

/** The simplest first. */
export function exercisesOn(idea: Idea): Exercise[] {
  entries ??= readAsset('exercises.json', fileSchema);
  return entries[idea].map((entry) => {
    const position = readPosition(entry.position);
    const answer = position.ok ? readTurn(position.value, entry.answer) : position;
    if (!position.ok || !answer.ok)
      throw new Error(`assets/exercises.json cannot be read at ${entry.position}`);
    return { idea, position: position.value, answer: answer.value };
  });
}
