import { opponent } from '../rules/index.js';
import type { Database } from '../store/schema.js';
import { delayClocks, gamesPast, renewUptime, type Served, type Shards } from '../store/timers.js';
import { tryChange } from './change.js';
import type { Dependencies } from '../dependencies.js';
import { PACE_IDS, PACES } from './paces.js';
import { sessionOf } from './session-row.js';
import {
  computerSide,
  haveBothMoved,
  sideToMove,
  withEnding,
  type Clock,
  type Session,
  type Verdict,
} from './session.js';

export type { Shards };

/** How many games one round of the clocks deals with; the rest wait for the next. */
const BATCH = 50;

/** The clock as it is once the board has been shown at `now`. Nobody is timed against the computer. */
export function clockOnceShown(session: Session, now: number): Clock | null {
  if (!session.clock || session.clock.running || computerSide(session)) return session.clock;
  const { turn, warning } = PACES[session.pace];
  return { deadline: now + turn, running: true, remindAt: warning ? now + turn - warning : null };
}

function verdictAtDeadline(session: Session): Verdict {
  if (!session.clock?.running) return { winner: null, reason: 'abandoned' };
  if (!haveBothMoved(session)) return { winner: null, reason: 'no-show' };
  return { winner: opponent(sideToMove(session)), reason: 'timeout' };
}

export interface Round {
  readonly shards: Shards;
  readonly now: number;
  /** Every move sent before this has arrived. A later deadline is held until that is true of it too. */
  readonly heardAt: number;
  /** Whether a server is in an outage. */
  readonly isOut: (guildId: string) => boolean;
}

/** Ends the games whose time has run out, and marks the reminders that are due as owed. */
export async function runClocks(
  deps: Dependencies,
  { shards, now, heardAt, isOut }: Round,
): Promise<{ held: boolean }> {
  const due = { now, shards, limit: BATCH };
  const overdue = await gamesPast(deps.db, 'deadline', due);
  for (const row of overdue) {
    await tryChange(deps, sessionOf(row), (current) => {
      const { clock, place, pace } = current;
      if (!clock || clock.deadline > Math.min(now, heardAt)) return undefined;
      if (place.guildId && isOut(place.guildId))
        return { ...current, clock: { ...clock, deadline: now + PACES[pace].turn } };
      return { ...withEnding(current, verdictAtDeadline(current), now), dueAt: now };
    });
  }
  for (const row of await gamesPast(deps.db, 'remind_at', due)) {
    await tryChange(deps, sessionOf(row), ({ clock, ...current }) => {
      if (!clock?.remindAt || clock.remindAt > now) return undefined;
      return {
        ...current,
        clock: { ...clock, remindAt: null },
        owed: current.owed ?? 'reminder',
        dueAt: now,
      };
    });
  }
  return { held: overdue.some(({ deadline }) => deadline! > heardAt) };
}

/** Adds the time from `since` to `now` to the running clocks, though to none beyond a whole turn. */
export async function giveTimeBack(db: Database, games: Served, since: number, now: number): Promise<void> {
  for (const pace of PACE_IDS)
    await delayClocks(db, games, { pace, delay: now - since, latest: now + PACES[pace].turn });
}

export interface Presence {
  readonly shard: number;
  readonly count: number;
  readonly now: number;
  readonly tolerance: number;
  /** Since when the gateway had been silent, if it has just come back. */
  readonly deafSince: number | undefined;
}

/**
 * Notes that a shard is up. If it was last seen more than `tolerance` ago, the bot was down,
 * disconnected or without its database, and that time is given back to every running clock.
 */
export async function keepTime(
  { db }: Dependencies,
  { shard, count, now, tolerance, deafSince = now }: Presence,
): Promise<void> {
  await db.transaction().execute(async (transaction) => {
    const since = Math.min(deafSince, await renewUptime(transaction, shard, count, now));
    if (now - since > tolerance)
      await giveTimeBack(transaction, { shards: { ids: [shard], count } }, since, now);
  });
}
