/** What a player has done alone: lessons and daily puzzles. */
import { playerById, updatePlayer } from '../store/players.js';
import type { Dependencies } from '../dependencies.js';
import { DAY, HOUR } from './paces.js';

/** The Comoros and Mayotte keep UTC+3 all year, and the day's puzzle changes at their midnight. */
const ISLAND_TIME = 3 * HOUR;

export async function lessonsPassed({ db }: Dependencies, userId: string): Promise<string[]> {
  return (await playerById(db, userId))?.lessons.split(' ').filter(Boolean) ?? [];
}

/** Returns every lesson passed, this one included. */
export async function passLesson(deps: Dependencies, userId: string, lessonId: string): Promise<string[]> {
  const passed = [...new Set([...(await lessonsPassed(deps, userId)), lessonId])];
  await updatePlayer(deps.db, userId, { lessons: passed.join(' ') });
  return passed;
}

/** Counted from 1970. */
export function today(deps: Dependencies): number {
  return Math.floor((deps.now() + ISLAND_TIME) / DAY);
}

export function startOfDay(day: number): number {
  return day * DAY - ISLAND_TIME;
}

export interface Streak {
  /** Days in a row, up to today or yesterday, on which the daily puzzle was solved. */
  readonly days: number;
  readonly best: number;
  readonly solvedToday: boolean;
}

export async function streakOf(deps: Dependencies, userId: string): Promise<Streak> {
  const player = await playerById(deps.db, userId);
  const daysAgo = today(deps) - (player?.puzzle_day ?? -Infinity);
  return {
    days: player && daysAgo <= 1 ? player.puzzle_streak : 0,
    best: player?.puzzle_best_streak ?? 0,
    solvedToday: daysAgo <= 0,
  };
}

/** Solving it again on the same day changes nothing. */
async function noteDailySolved(deps: Dependencies, userId: string): Promise<Streak> {
  const streak = await streakOf(deps, userId);
  if (streak.solvedToday) return streak;
  const days = streak.days + 1;
  const best = Math.max(days, streak.best);
  await updatePlayer(deps.db, userId, {
    puzzle_day: today(deps),
    puzzle_streak: days,
    puzzle_best_streak: best,
  });
  return { days, best, solvedToday: true };
}

/** The streak after a try at the puzzle of `day`. Only today's puzzle keeps one; for any other, undefined. */
export async function streakAfterTry(
  deps: Dependencies,
  userId: string,
  { day, solved }: { day: number; solved: boolean },
): Promise<Streak | undefined> {
  if (day !== today(deps)) return undefined;
  return solved ? noteDailySolved(deps, userId) : streakOf(deps, userId);
}
