import { deleteOlder, insertEvent } from '../store/timers.js';
import { CHALLENGE_LIFE } from './challenges.js';
import type { Dependencies } from '../dependencies.js';
import { DAY, HOUR } from './paces.js';

/** Far longer than Discord keeps events for replay. */
const EVENT_MEMORY = HOUR;
const REVIEW_LIFE = 30 * DAY;

/** An event can be delivered twice, or to two processes. Only the first caller with its id gets true. */
export function isFirstDelivery(deps: Dependencies, eventId: string): Promise<boolean> {
  return insertEvent(deps.db, eventId, deps.now());
}

export async function deleteExpired({ db, now }: Dependencies): Promise<void> {
  await deleteOlder(db, 'events', now() - EVENT_MEMORY);
  await deleteOlder(db, 'challenges', now() - CHALLENGE_LIFE);
  await deleteOlder(db, 'reviews', now() - REVIEW_LIFE);
}
