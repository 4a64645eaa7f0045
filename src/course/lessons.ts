import { z } from 'zod';
import { readAsset } from '../assets.js';
import {
  DEFAULT_RULES,
  legalStarts,
  newGame,
  PITS,
  readPosition,
  RULESET_IDS,
  traceMove,
  writeMove,
  type Move,
  type Pit,
  type Position,
} from '../rules/index.js';
import type { Exercise, Verdict } from '../study/exercise.js';
import { viewerOf } from '../study/viewer.js';
import { goalSchema, missOf, type Goal, type Miss } from './goal.js';

/** A position and a goal. Its words are the messages `lesson-<id>-title`, `-text`, `-goal`, `-tip` and `-done`. */
export interface Lesson {
  /** Progress and buttons carry it, so it is never renamed. */
  readonly id: string;
  readonly position: Position;
  readonly goal: Goal;
  /** The legal starts, among illegal ones that a newcomer would be tempted by. */
  readonly starts: readonly Move[];
  readonly highlight: readonly Pit[];
}

const startSchema = z
  .string()
  .regex(/^[AB][1-8][LR]$/, 'expected a start such as A2L')
  .transform((text): Move => ({
    pit: text.slice(0, 2) as Pit,
    direction: text[2] as 'L' | 'R',
    choices: [],
  }));

const lessonSchema = z
  .strictObject({
    id: z.string().regex(/^[a-z-]+$/),
    rules: z.enum(RULESET_IDS).default(DEFAULT_RULES),
    position: z.string(),
    goal: goalSchema,
    traps: z.array(startSchema).default([]),
    highlight: z.array(z.enum(PITS)).default([]),
  })
  .transform(({ rules, traps, ...lesson }): Lesson => {
    const read = readPosition(lesson.position, rules);
    if (!read.ok) throw new Error(`${lesson.id}: ${read.refusal.reason}`);
    const starts = [...legalStarts(read.value), ...traps];
    return {
      ...lesson,
      position: read.value,
      starts: starts.sort((one, other) => writeMove(one).localeCompare(writeMove(other))),
    };
  });

export const LESSONS: readonly Lesson[] = readAsset('lessons.json', z.array(lessonSchema).min(1));

/** The lessons that teach the game. The others are extras, on how other rules differ. */
export const COURSE = LESSONS.filter(({ position }) => position.rules === DEFAULT_RULES);

export interface LessonVerdict extends Verdict {
  readonly miss?: Miss;
}

export function lessonExercise({ position, goal }: Lesson): Exercise<LessonVerdict> {
  return {
    start: viewerOf(newGame(position)),
    judge({ turns: [turn] }) {
      const miss = missOf(goal, traceMove(position, turn!));
      return { state: miss ? 'failed' : 'solved', miss };
    },
  };
}
