import { opponent } from '../rules/index.js';
import { delayClocks, gamesPast, renewUptime, type Shards } from '../store/timers.js';
import { tryChange } from './change.js';
import type { Club } from './club.js';
import { PACE_IDS, PACES } from './paces.js';
import { sessionOf } from './session-row.js';
import { computerSide, sideToMove, withEnding, type Clock, type Session, type Verdict } from './session.js';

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
  if (session.game.turns.length < 2) return { winner: null, reason: 'no-show' };
  return { winner: opponent(sideToMove(session)), reason: 'timeout' };
}

/** Ends the games whose time has run out, and marks the reminders that are due as owed. */
export async function runClocks(club: Club, shards: Shards): Promise<void> {
  const now = club.now();
  const due = { now, shards, limit: BATCH };
  for (const row of await gamesPast(club.db, 'deadline', due)) {
    await tryChange(club, sessionOf(row), (current) => {
      if (!current.clock || current.clock.deadline > now) return undefined;
      return { ...withEnding(current, verdictAtDeadline(current), now), dueAt: now };
    });
  }
  for (const row of await gamesPast(club.db, 'remind_at', due)) {
    await tryChange(club, sessionOf(row), ({ clock, ...current }) => {
      if (!clock?.remindAt || clock.remindAt > now) return undefined;
      return {
        ...current,
        clock: { ...clock, remindAt: null },
        owed: current.owed ?? 'reminder',
        dueAt: now,
      };
    });
  }
}

/**
 * Notes that a shard is up. If it was last seen more than `tolerance` ago, the bot was down,
 * disconnected or without its database, and that time is given back to every running clock.
 */
export async function keepTime(club: Club, shard: number, count: number, tolerance: number): Promise<void> {
  await club.db.transaction().execute(async (transaction) => {
    const now = club.now();
    const delay = now - (await renewUptime(transaction, shard, count, now));
    if (delay <= tolerance) return;
    for (const pace of PACE_IDS) {
      await delayClocks(transaction, {
        shards: { ids: [shard], count },
        pace,
        delay,
        latest: now + PACES[pace].turn,
      });
    }
  });
}
