/** The days of the daily puzzle, which changes at midnight in the Comoros, and what keeps a streak. */
import type { Dependencies } from '../dependencies.js';
import { playerById, updatePlayer } from '../players/queries.js';
import { COMOROS_OFFSET, DAY, HOUR } from '../time.js';

/** Someone who is still at yesterday's puzzle has this long to finish it. */
const GRACE = HOUR;

/** Counted from 1970. */
export function today({ now }: Pick<Dependencies, 'now'>): number {
  return Math.floor((now() + COMOROS_OFFSET) / DAY);
}

export function endOfDay(day: number): number {
  return (day + 1) * DAY - COMOROS_OFFSET;
}

export function lastChance(day: number): number {
  return endOfDay(day) + GRACE;
}

export interface Streak {
  /** How many daily puzzles were solved in a row, through the day asked about or up to the day before. */
  readonly days: number;
  readonly best: number;
  /** Whether the puzzle of the day asked about has been solved. */
  readonly isKept: boolean;
}

/** The days may be solved out of order: just after midnight, today's puzzle and then yesterday's. */
export async function streakOf({ db }: Dependencies, userId: string, day: number): Promise<Streak> {
  const rows = await db.selectFrom('puzzle_days').select('day').where('user_id', '=', userId).execute();
  const solved = new Set(rows.map((row) => row.day));
  const runFrom = (first: number, way: number): number => {
    let length = 0;
    while (solved.has(first + way * length)) length++;
    return length;
  };
  const days = runFrom(day - 1, -1) + runFrom(day, 1);
  const best = Math.max(days, (await playerById(db, userId))?.puzzle_best_streak ?? 0);
  return { days, best, isKept: solved.has(day) };
}

/** What a daily puzzle means to its solver. One that is closed does nothing for a streak, and has none. */
export interface Daily {
  readonly when: 'today' | 'grace' | 'closed';
  readonly streak?: Streak;
}

/** Counts the puzzle of `day` if it was solved unaided and in time. Solving it again changes nothing. */
export async function noteDailyTry(
  deps: Dependencies,
  userId: string,
  day: number,
  isSolved: boolean,
): Promise<Daily> {
  if (day > today(deps) || deps.now() >= lastChance(day)) return { when: 'closed' };
  if (isSolved)
    await deps.db
      .insertInto('puzzle_days')
      .values({ user_id: userId, day })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  const streak = await streakOf(deps, userId, day);
  if (isSolved) await updatePlayer(deps.db, userId, { puzzle_best_streak: streak.best });
  return { when: day === today(deps) ? 'today' : 'grace', streak };
}
