import { LRUCache } from 'lru-cache';
import { MINUTE } from '../../time.js';
import type { Context, Handled, Handler, Services } from '../command.js';

/** The limits on requests that search, animate or read much. */

export const COSTLY_PER_MINUTE = 40;

export function createRateLimit(now: () => number): Services['rateLimit'] {
  const recent = new LRUCache<string, number[]>({ max: 10_000 });
  return (userId) => {
    const times = (recent.get(userId) ?? []).filter((time) => time > now() - MINUTE);
    if (times.length >= COSTLY_PER_MINUTE) return Math.max(1, Math.ceil((times[0]! + MINUTE - now()) / 1000));
    recent.set(userId, [...times, now()]);
    return 0;
  };
}

/** With this many jobs queued, one more replay or search would not come in reasonable time. */
const MAX_QUEUED = { animator: 20, computer: 200 };

/** Guards a handler. `worker` is the pool that it would queue for. */
export function costly<Args extends unknown[]>(
  handler: Handler<Args>,
  worker?: keyof typeof MAX_QUEUED,
): (context: Context, ...args: Args) => Handled {
  return async (context, ...args) => {
    if (worker && context[worker].waiting() >= MAX_QUEUED[worker]) return { reason: 'busy' };
    const seconds = context.rateLimit(context.person.userId);
    return seconds > 0 ? { reason: 'slow-down', seconds } : handler(context, ...args);
  };
}
