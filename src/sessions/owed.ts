/** Saving a change records that its board is owed; showing it clears that. */
import { strandedGame } from '../store/games.js';
import { gamesPast, type Shards } from '../store/timers.js';
import { tryChange } from './change.js';
import { clockOnceShown } from './clocks.js';
import type { Dependencies } from '../dependencies.js';
import { scopeOf, type Person, type Place } from './place.js';
import { sessionOf } from './session-row.js';
import {
  HEAD_START,
  isComputerToMove,
  sideOf,
  withActivity,
  type BoardMessage,
  type Session,
} from './session.js';

/** How long a process that takes up owed work has before it is presumed dead or failed. */
const LEASE = 8000;

/** Takes up work for this process. Of several that try, one gets the session back. */
export function claim(deps: Dependencies, session: Session): Promise<Session | undefined> {
  return tryChange(deps, session, (current) =>
    current.revision === session.revision && current.dueAt === session.dueAt && current.owed === session.owed
      ? { ...current, dueAt: deps.now() + LEASE }
      : undefined,
  );
}

/** Games whose board, reminder or computer turn nobody is seeing to. */
export async function dueSessions(deps: Dependencies, shards: Shards, limit: number): Promise<Session[]> {
  return (await gamesPast(deps.db, 'due_at', { now: deps.now(), shards, limit })).map(sessionOf);
}

/** Something that is waiting for an interaction: a board of this channel, or a result of this user's. */
export async function strandedSession(
  { db }: Dependencies,
  place: Place,
  userId: string,
): Promise<Session | undefined> {
  const row = await strandedGame(db, { scope: scopeOf(place), channelId: place.channelId, userId });
  return row && sessionOf(row);
}

/** Records that one player was told the result in private. The other is still owed it. */
export async function noteTold(deps: Dependencies, session: Session, person: Person): Promise<void> {
  await tryChange(deps, session, (current) => {
    const side = sideOf(current, person.userId);
    return side && withActivity(current, side, person, deps.now());
  });
}

export interface Shown {
  readonly session: Session | undefined;
  /** The message that no longer holds the latest board. */
  readonly outdated: BoardMessage | null;
}

/** Records that `session` was shown in `message`, which starts its clock. */
export async function noteShown(deps: Dependencies, session: Session, message: BoardMessage): Promise<Shown> {
  let outdated: BoardMessage | null = null;
  const saved = await tryChange(deps, session, (current) => {
    const inPlace = current.message?.id === message.id;
    const overtaken = current.revision !== session.revision;
    // Ids grow with time. Of two copies of one board, the one lower in the channel stays.
    const isEarlierCopy = BigInt(message.id) < BigInt(current.message?.id ?? 0);
    if ((overtaken || isEarlierCopy) && current.owed !== 'board') {
      outdated = inPlace ? null : message;
      return undefined;
    }
    outdated = inPlace ? null : current.message;
    // A question asked in place must not wipe the turn before it out of the channel's history.
    const kept = inPlace && session.pending ? current.message : message;
    if (overtaken) return { ...current, message: kept };
    const now = deps.now();
    const dueAt = isComputerToMove(current) ? now + HEAD_START : null;
    return { ...current, message: kept, owed: null, dueAt, clock: clockOnceShown(current, now) };
  });
  return { session: saved?.revision === session.revision ? saved : undefined, outdated };
}

/** Stops trying to post unprompted. With `stillOwed`, the next interaction shows the board. */
export async function settle(
  deps: Dependencies,
  session: Session,
  { stillOwed }: { stillOwed: boolean },
): Promise<void> {
  await tryChange(deps, session, (current) =>
    current.revision === session.revision
      ? { ...current, owed: stillOwed ? current.owed : null, dueAt: null }
      : undefined,
  );
}
