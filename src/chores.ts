/** What the referee sees to besides the games. */
import { BOARD_LIFE } from './analysis/saved-boards.js';
import { UPLOAD_LIFE } from './analysis/uploads.js';
import type { Dependencies } from './dependencies.js';
import { CHALLENGE_LIFE, lapseChallenges } from './games/challenges.js';
import { postDailyPuzzles } from './puzzles/daily-posts.js';
import { deleteOlder, deleteUnused } from './store/expiry.js';
import { deleteClosedRows } from './store/outbox.js';
import type { Share } from './store/place.js';
import { PRACTICE_LIFE } from './study/practice.js';
import { DAY, HOUR } from './time.js';
import { moveTournamentsOn } from './tournaments/run.js';

export interface Chore {
  /** For the log, after "could not". */
  readonly what: string;
  /** It runs in every so many rounds, once for each share that can be reached. */
  readonly every: number;
  readonly run: (deps: Dependencies, share: Share) => Promise<void>;
}

/** Far longer than Discord keeps events for replay. */
const EVENT_MEMORY = HOUR;
const REVIEW_LIFE = 30 * DAY;
/** Time enough for a message to be closed, and for any late copy of it to be found out. */
const AFTER_CLOSING = HOUR;

async function deleteExpired({ db, now }: Dependencies): Promise<void> {
  await deleteOlder(db, 'events', now() - EVENT_MEMORY);
  await deleteOlder(db, 'challenges', now() - CHALLENGE_LIFE - AFTER_CLOSING);
  await deleteOlder(db, 'reviews', now() - REVIEW_LIFE);
  await deleteOlder(db, 'uploads', now() - UPLOAD_LIFE);
  await deleteUnused(db, 'analysis_boards', now() - BOARD_LIFE);
  await deleteUnused(db, 'practice', now() - PRACTICE_LIFE);
  await deleteClosedRows(db, now() - AFTER_CLOSING);
}

export const CHORES: readonly Chore[] = [
  { what: 'close the lapsed challenges', every: 1, run: lapseChallenges },
  { what: 'move the tournaments on', every: 1, run: moveTournamentsOn },
  { what: 'post the daily puzzle', every: 2, run: postDailyPuzzles },
  { what: 'delete what has expired', every: 60, run: deleteExpired },
];
