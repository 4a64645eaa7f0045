import type { Context, Handled } from '../command.js';
import type { Reply } from '../reply.js';

/** With this many jobs queued, one more replay or search would not come in reasonable time. */
const MAX_QUEUED = { animator: 20, computer: 200 };

/** Guards a handler that searches, animates or reads much; `worker` is the pool it would queue for. */
export function costly<Args extends unknown[]>(
  handler: (context: Context, ...args: Args) => Handled | Reply,
  worker?: keyof typeof MAX_QUEUED,
): (context: Context, ...args: Args) => Handled {
  return async (context, ...args) => {
    if (worker && context[worker].waiting() >= MAX_QUEUED[worker]) return { reason: 'busy' };
    const seconds = context.rateLimit(context.person.userId);
    return seconds > 0 ? { reason: 'slow-down', seconds } : handler(context, ...args);
  };
}
