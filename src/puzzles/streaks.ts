/** The days of the daily puzzle, which changes at midnight in the Comoros, and what keeps a streak. */
import type { Dependencies } from '../dependencies.js';
import { playerById, updatePlayer } from '../players/queries.js';
import type { Try, Verdict } from '../study/exercise.js';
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
  /** How many daily puzzles were solved in a row, up to that of the day asked about or of the day before. */
  readonly days: number;
  readonly best: number;
  /** Whether the puzzle of the day asked about has been solved. */
  readonly isKept: boolean;
}

async function streakOf(deps: Dependencies, userId: string, day = today(deps)): Promise<Streak> {
  const player = await playerById(deps.db, userId);
  const daysAgo = day - (player?.puzzle_day ?? -Infinity);
  return {
    days: player && daysAgo <= 1 ? player.puzzle_streak : 0,
    best: player?.puzzle_best_streak ?? 0,
    isKept: daysAgo <= 0,
  };
}

/** What a daily puzzle means to its solver. One that is closed does nothing for a streak, and has none. */
export interface Daily {
  readonly when: 'today' | 'grace' | 'closed';
  readonly streak?: Streak;
}

/** Counts a try at the puzzle of `day`, if it solved it in time and unaided. Solving it again changes nothing. */
export async function noteDailyTry(
  deps: Dependencies,
  userId: string,
  day: number,
  tried: Try<Verdict>,
): Promise<Daily> {
  if (day > today(deps) || deps.now() >= lastChance(day)) return { when: 'closed' };
  const when = day === today(deps) ? 'today' : 'grace';
  const streak = await streakOf(deps, userId, day);
  if (streak.isKept || tried.verdict?.state !== 'solved' || tried.shown) return { when, streak };
  const days = streak.days + 1;
  const best = Math.max(days, streak.best);
  await updatePlayer(deps.db, userId, { puzzle_day: day, puzzle_streak: days, puzzle_best_streak: best });
  return { when, streak: { days, best, isKept: true } };
}
