/** Nobody is charged for time in which they could not reach the bot. */
import type { Dependencies } from '../../dependencies.js';
import { bringDueRowsForward } from '../../store/outbox.js';
import type { Place } from '../../store/place.js';
import type { Database } from '../../store/schema.js';
import { DAY, MINUTE } from '../../time.js';
import { liveGamesOf } from '../find.js';
import { sideOf, sideToMove } from '../game.js';
import { PACE_IDS, PACES, type Pace } from '../paces.js';
import { addSpareTime, shiftStoppedClocks, type Affected } from './clock-queries.js';
import type { Connection } from './reach.js';
import { renewUptime } from './uptime.js';

/** A clock cuts its spare time down to a whole turn. */
const MORE_THAN_A_TURN = 30 * DAY;

/** What is given back when nothing says how long the bot was down. */
const LONGEST_OUTAGE = 365 * DAY;

/** Processes that share games may differ by this much. A larger step back is the system clock being set. */
const CLOCK_SKEW = 5000;

/** An outage that ends this close to a deadline leaves the player too little time to notice. */
export function nearDeadline(pace: Pace): number {
  return Math.max(MINUTE / 2, Math.min(PACES[pace].turn / 2, 10 * MINUTE));
}

/**
 * Gives `lost` milliseconds back. The deadline on screen stands until the player is shown another: at once, with
 * a whole turn, if it has passed or is near; otherwise with the next board or reminder, or when it comes.
 */
export async function giveTimeBack(
  db: Database,
  games: Affected,
  lost: number,
  now: number,
  paces: readonly Pace[] = PACE_IDS,
): Promise<void> {
  for (const pace of paces)
    await addSpareTime(db, games, {
      pace,
      lost,
      now,
      near: now + nearDeadline(pace),
      fresh: MORE_THAN_A_TURN,
    });
  // A nearer one is the computer's, whose reply is not to be put off.
  await shiftStoppedClocks(db, games, lost, now - lost + MINUTE);
}

/** What being told to try again costs a player. */
const TIME_TO_RETRY = 15_000;

/** For a player whose move the bot was too busy to look at. */
export async function giveTimeToRetry(deps: Dependencies, userId: string, place: Place): Promise<void> {
  for (const game of await liveGamesOf(deps, userId, place)) {
    if (game.clock?.running && sideOf(game, userId) === sideToMove(game))
      await giveTimeBack(deps.db, { id: game.id }, TIME_TO_RETRY, deps.now(), [game.pace]);
  }
}

/**
 * Notes that a share is being served. If it last was more than `tolerance` ago, the bot was down, disconnected
 * or without its database, or the system clock has jumped; either way that time is given back.
 */
export async function keepTime(
  { db }: Dependencies,
  { share, silentSince }: Connection,
  { now, tolerance }: { now: number; tolerance: number },
): Promise<void> {
  await db.transaction().execute(async (transaction) => {
    const lastServed = await renewUptime(transaction, share, now);
    if (lastServed > now + CLOCK_SKEW) {
      // Deadlines on screen stand, which can only favour the player.
      await shiftStoppedClocks(transaction, { share }, now - lastServed, now);
      await bringDueRowsForward(transaction, now);
    }
    const lost = Math.min(LONGEST_OUTAGE, now - Math.min(lastServed, silentSince ?? now));
    if (lost > tolerance) await giveTimeBack(transaction, { share }, lost, now);
  });
}
