import { LRUCache } from 'lru-cache';
import { MINUTE } from '../../time.js';

export const COSTLY_PER_MINUTE = 40;

/** Counts one costly request by a user. Returns 0 if it may go ahead, else the seconds to wait. */
export type RateLimit = (userId: string) => number;

export function createRateLimit(now: () => number): RateLimit {
  const recent = new LRUCache<string, number[]>({ max: 10_000 });
  return (userId) => {
    const times = (recent.get(userId) ?? []).filter((time) => time > now() - MINUTE);
    if (times.length >= COSTLY_PER_MINUTE) return Math.max(1, Math.ceil((times[0]! + MINUTE - now()) / 1000));
    recent.set(userId, [...times, now()]);
    return 0;
  };
}
