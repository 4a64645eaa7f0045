import type { Puzzle } from '../computer/index.js';
import type { Dependencies } from '../dependencies.js';
import { playerById, updatePlayer } from '../players/queries.js';
import { redrawPost } from './daily-posts.js';
import { streakOf, today } from './streaks.js';

/** A player's puzzle rating: Elo's formula, with each first try as a game against the puzzle. */

/** Among the easy puzzles. */
export const FIRST_RATING = 700;
const LEAST_RATING = 400;
/** The most that one puzzle can move a rating. */
const K_FACTOR = 50;

export interface RatedTry {
  readonly rating: number;
  readonly change: number;
}

/** Notes that a puzzle was seen. The first try that ends is rated, once; only then is anything returned. */
export async function noteTry(
  deps: Dependencies,
  userId: string,
  puzzle: Puzzle,
  result: 'solved' | 'failed' | undefined,
): Promise<RatedTry | undefined> {
  const key = { user_id: userId, puzzle_id: puzzle.id };
  await deps.db
    .insertInto('puzzle_tries')
    .values({ ...key, result: 'seen' })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  if (!result) return undefined;
  return deps.db.transaction().execute(async (db) => {
    const { numUpdatedRows } = await db
      .updateTable('puzzle_tries')
      .set({ result })
      .where((is) => is.and({ ...key, result: 'seen' as const }))
      .executeTakeFirstOrThrow();
    if (numUpdatedRows === 0n) return undefined;
    const before = (await playerById(db, userId))?.puzzle_rating ?? FIRST_RATING;
    const expected = 1 / (1 + 10 ** ((puzzle.rating - before) / 400));
    const rating = Math.max(
      LEAST_RATING,
      before + Math.round(K_FACTOR * (Number(result === 'solved') - expected)),
    );
    await updatePlayer(db, userId, { puzzle_rating: rating });
    return { rating, change: rating - before };
  });
}

export async function puzzleProgress(
  deps: Dependencies,
  userId: string,
): Promise<{ rating: number | undefined; streak: number; isTodaySolved: boolean }> {
  const { days, isKept } = await streakOf(deps, userId, today(deps));
  return {
    rating: (await playerById(deps.db, userId))?.puzzle_rating ?? undefined,
    streak: days,
    isTodaySolved: isKept,
  };
}

const TABLES = ['puzzle_tries', 'puzzle_days', 'puzzle_solvers'] as const;

export async function exportPuzzles({ db }: Dependencies, userId: string): Promise<Record<string, unknown>> {
  const [puzzleTries, puzzleDays, puzzlePosts] = await Promise.all(
    TABLES.map((table) => db.selectFrom(table).selectAll().where('user_id', '=', userId).execute()),
  );
  return { puzzleTries, puzzleDays, puzzlePosts };
}

/** The posts that name the user are drawn again. */
export async function erasePuzzles(deps: Dependencies, userId: string): Promise<void> {
  const { db } = deps;
  const named = await db.selectFrom('puzzle_solvers').selectAll().where('user_id', '=', userId).execute();
  for (const { guild_id, day } of named) await redrawPost(deps, guild_id, day);
  for (const table of TABLES) await db.deleteFrom(table).where('user_id', '=', userId).execute();
}
