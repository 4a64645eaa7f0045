import type { Dependencies } from '../dependencies.js';
import { sideOf, type SeatedGame } from '../games/game.js';
import { couldSee } from '../games/shown.js';
import { placeFor } from '../games/venues.js';
import type { PracticeRow } from '../store/analysis-schema.js';
import { DAY, HOUR } from '../time.js';

/** The study board that a user last used in each channel, which is where their typed moves go. */

/** After two hours untouched, a move is more likely meant for a game that has just ended. */
export const PRACTICE_LIFE = 2 * HOUR;
/** A board is remembered for as long as a turn can last, so that a move meant for it is never played in a slow game. */
export const PRACTICE_KEPT = 3 * DAY;

/** `ref` is whatever the board's kind needs to find it again. */
export type Practice = Readonly<Pick<PracticeRow, 'kind' | 'ref'>>;

export async function setPractice(
  { db, now }: Dependencies,
  userId: string,
  channelId: string,
  practice: Practice,
): Promise<void> {
  const row = { user_id: userId, channel_id: channelId, ...practice, used_at: now() };
  await db
    .insertInto('practice')
    .values(row)
    .onConflict((conflict) => conflict.columns(['user_id', 'channel_id']).doUpdateSet(row))
    .execute();
}

export function practiceOf(
  { db, now }: Dependencies,
  userId: string,
  channelId: string,
): Promise<PracticeRow | undefined> {
  return db
    .selectFrom('practice')
    .selectAll()
    .where((is) => is.and({ user_id: userId, channel_id: channelId }))
    .where('used_at', '>', now() - PRACTICE_KEPT)
    .executeTakeFirst();
}

/** Whether the player saw the game after last using the study board. A game in a thread counts only if they acted in it. */
export function isNewerThan({ user_id, channel_id, used_at }: PracticeRow, game: SeatedGame): boolean {
  if (placeFor(game, user_id).channelId === channel_id)
    return !couldSee(game, { sentAt: used_at, channelId: channel_id });
  const seat = game.seats[sideOf(game, user_id)!];
  return seat.kind === 'person' && seat.actedAt > used_at;
}
