import type { Rung } from '../computer/index.js';
import { courseProgress } from '../course/progress.js';
import type { Dependencies } from '../dependencies.js';
import { ladderOf, type Ladder } from '../games/ladder.js';
import { puzzleProgress } from '../puzzles/progress.js';
import { SIDES } from '../rules/index.js';

/** How far a player has come, and the one thing to do next. */

export interface Progress {
  readonly course: Awaited<ReturnType<typeof courseProgress>>;
  readonly ladder: Ladder;
  readonly puzzles: Awaited<ReturnType<typeof puzzleProgress>>;
  /** Against anyone, anywhere. */
  readonly hasWon: boolean;
}

export type NextStep = 'first-lesson' | 'lesson' | 'rung' | 'puzzle' | 'stars';

/** The lessons on strategy are suggested to a player who has reached this rung. */
const STRATEGY_RUNG: Rung = 4;

async function hasWon({ db }: Dependencies, userId: string): Promise<boolean> {
  const win = await db
    .selectFrom('games')
    .select('id')
    .where((is) => is.or(SIDES.map((side) => is.and({ [`${side}_id`]: userId, winner: side }))))
    .limit(1)
    .executeTakeFirst();
  return win !== undefined;
}

export async function progressOf(deps: Dependencies, userId: string): Promise<Progress> {
  return {
    course: await courseProgress(deps, userId),
    ladder: await ladderOf(deps, userId),
    puzzles: await puzzleProgress(deps, userId),
    hasWon: await hasWon(deps, userId),
  };
}

export function nextStepOf({ course, ladder, puzzles, hasWon }: Progress): NextStep {
  // Someone who learned on wood, and has shown it, is not sent to the lessons on the rules.
  if (!course.knowsRules && !hasWon) return course.done === 0 ? 'first-lesson' : 'lesson';
  if (puzzles.streak > 0 && !puzzles.isTodaySolved) return 'puzzle';
  if (ladder.rung < STRATEGY_RUNG) return 'rung';
  if (course.knowsRules && course.done < course.total) return 'lesson';
  if (!puzzles.isTodaySolved) return 'puzzle';
  return ladder.isClimbed ? 'stars' : 'rung';
}
