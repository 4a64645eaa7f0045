/** Reviews are saved under the id of their game or import. */
import { reviewById, upsertReview } from '../analysis/import-queries.js';
import { REVIEW_FORMAT, type Review } from '../computer/index.js';
import type { Dependencies } from '../dependencies.js';
import { mayReview } from '../games/fair-play.js';
import type { Game } from '../rules/index.js';
import { DAY } from '../time.js';

/** Undefined if there is none that this user may see, or only one in an earlier format, which is then made again. */
export async function savedReview(
  deps: Dependencies,
  userId: string,
  id: string,
  game: Game,
): Promise<Review | undefined> {
  const saved = await reviewById(deps.db, id);
  const review = saved === undefined ? undefined : (JSON.parse(saved) as Review);
  return review?.format === REVIEW_FORMAT && (await mayReview(deps, { userId }, game)).ok
    ? review
    : undefined;
}

export function saveReview(deps: Dependencies, id: string, review: Review): Promise<void> {
  return upsertReview(deps.db, id, JSON.stringify(review), deps.now());
}

export const REVIEW_LIFE = 30 * DAY;
