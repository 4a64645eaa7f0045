import { contrastBy, exercisesOn, IDEAS, type Contrast, type Idea } from '../computer/index.js';
import { beginsWith, newGame, writeMove, type Position, type Turn } from '../rules/index.js';
import type { Exercise, Verdict } from '../study/exercise.js';
import { viewerOf } from '../study/viewer.js';

/** The strategy course: a lesson for each idea, made of three exercises. */

export interface Drill {
  /** Progress carries it, so it is never renamed. */
  readonly id: string;
  readonly idea: Idea;
  /** Its place in its lesson, from 1. */
  readonly number: number;
  readonly position: Position;
  readonly answer: Turn;
}

export const DRILLS: readonly Drill[] = IDEAS.flatMap((idea) =>
  exercisesOn(idea).map((exercise, index) => ({
    ...exercise,
    id: `${idea}-${index + 1}`,
    number: index + 1,
  })),
);

export function drillsOn(idea: Idea): Drill[] {
  return DRILLS.filter((drill) => drill.idea === idea);
}

export interface DrillVerdict extends Verdict {
  /** How a wrong turn falls short of the answer. */
  readonly contrast?: Contrast;
}

export function drillExercise({ idea, position, answer }: Drill): Exercise<DrillVerdict> {
  return {
    start: viewerOf(newGame(position)),
    solution: () => writeMove(answer),
    judge: ({ turns }) =>
      beginsWith(turns[0]!, answer)
        ? { state: 'solved' }
        : { state: 'failed', contrast: contrastBy(idea, position, [answer], turns) },
  };
}
