import { allPuzzles, type Puzzle } from '../computer/index.js';
import type { Dependencies } from '../dependencies.js';
import { playerById } from '../players/queries.js';
import { pick } from '../random.js';
import { FIRST_RATING } from './progress.js';
import { today } from './streaks.js';

/** Which puzzle to set: the day's, or one that fits a player. */

const WEEK = 7;
/** Days are counted from 1 January 1970, which was a Thursday. */
const DAYS_SINCE_MONDAY = 3;
/** A puzzle is drawn among this many that are nearest to the player's rating. */
const NEAREST = 10;

/** The `comoros` wins are cut into seven bands by rating, from Monday's to Sunday's. Each week takes the next of each. */
export function dailyPuzzle(day: number): Puzzle {
  const wins = puzzlesLike(['comoros', 'win']).sort((one, other) => one.rating - other.rating);
  const size = Math.floor(wins.length / WEEK);
  const [week, weekday] = [Math.floor((day + DAYS_SINCE_MONDAY) / WEEK), (day + DAYS_SINCE_MONDAY) % WEEK];
  const band = wins.slice(weekday * size, (weekday + 1) * size).sort((one, other) => one.id - other.id);
  return band[week % size]!;
}

/** A kind of puzzle is a list of words, each a ruleset, a goal, a difficulty or a theme. A puzzle must fit them all. */
export function puzzlesLike(kind: readonly string[]): Puzzle[] {
  return allPuzzles().filter(({ position, goal, difficulty, themes }) => {
    const words: string[] = [position.rules, goal, difficulty, ...themes];
    return kind.every((word) => words.includes(word));
  });
}

/**
 * A puzzle near the player's rating, which they have not seen unless they have seen all of its kind. It is never
 * today's, whose solution could then be asked for.
 */
export async function puzzleFor(
  deps: Dependencies,
  userId: string,
  kind: readonly string[],
): Promise<Puzzle | undefined> {
  const rows = await deps.db
    .selectFrom('puzzle_tries')
    .select('puzzle_id')
    .where('user_id', '=', userId)
    .execute();
  const seen = new Set(rows.map((row) => row.puzzle_id));
  const rating = (await playerById(deps.db, userId))?.puzzle_rating ?? FIRST_RATING;
  const daily = dailyPuzzle(today(deps));
  const all = puzzlesLike(kind).filter((puzzle) => puzzle !== daily);
  const unseen = all.filter(({ id }) => !seen.has(id));
  const nearest = unseen
    .sort((one, other) => Math.abs(one.rating - rating) - Math.abs(other.rating - rating))
    .slice(0, NEAREST);
  return all.length > 0 ? pick(nearest.length > 0 ? nearest : all, deps.random) : undefined;
}
