import { setImmediate } from 'node:timers/promises';

/** The interactions that have no answer yet. Past capacity it is kinder to refuse one than to be late for all. */
export interface Backlog {
  isFull(): boolean;
  /** When the oldest waiting interaction arrived, by the games' clock. */
  oldestArrival(): number | undefined;
  /** Adds an interaction, and gives the way to take it off again. */
  join(): () => void;
  /**
   * Resolves for one caller in each turn of the event loop. Painting and most of SQLite's work never wait, so without it a burst
   * would queue unread in the socket, where nothing counts it.
   */
  nextTurn(): Promise<void>;
}

/** A burst of this many is still answered in time. */
const MOST_WAITING = 120;

/** One slow interaction is not a queue. */
const SHORTEST_QUEUE = 10;

/** Those who join behind a wait this long could be past two of Discord's three seconds. */
const LONGEST_WAIT = 750;

export function createBacklog(now: () => number): Backlog {
  const waiting = new Set<{ since: number; arrivedAt: number }>();
  let latestTurn = Promise.resolve();
  return {
    nextTurn: () => (latestTurn = latestTurn.then(() => setImmediate())),
    isFull() {
      const [oldest] = waiting;
      return (
        waiting.size >= MOST_WAITING ||
        (waiting.size >= SHORTEST_QUEUE && performance.now() - oldest!.since > LONGEST_WAIT)
      );
    },
    oldestArrival() {
      const [oldest] = waiting;
      return oldest?.arrivedAt;
    },
    join() {
      const entry = { since: performance.now(), arrivedAt: now() };
      waiting.add(entry);
      return () => void waiting.delete(entry);
    },
  };
}
