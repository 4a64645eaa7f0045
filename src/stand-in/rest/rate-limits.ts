import { LRUCache } from 'lru-cache';
import type { BotRequest } from '../model.js';
import { record, type World } from '../world.js';
import { tooManyRequests, type Filter, type Reply } from './route.js';

/** At most `requests` in a window of `perMs`, which opens with the first request. Timed on the real clock. */
interface Limit {
  readonly requests: number;
  readonly perMs: number;
}

/** Only the global limit is in Discord's documentation. */
const USUAL_LIMITS = {
  /** For the bot, whichever of its processes asks. Interactions' callbacks and webhooks are exempt. */
  global: { requests: 50, perMs: 1000 },
  /** For each channel. */
  posts: { requests: 5, perMs: 5000 },
  edits: { requests: 5, perMs: 5000 },
  /** For each server. */
  threads: { requests: 50, perMs: 300_000 },
  /** For each interaction's token. */
  webhooks: { requests: 5, perMs: 2000 },
};

export type RateLimits = Record<keyof typeof USUAL_LIMITS, Limit>;

type Bucket = readonly [name: keyof RateLimits, key: string | undefined];

function bucketOf(world: World, { route, params: [id = '', token] }: BotRequest): Bucket | undefined {
  switch (route) {
    case 'post':
      return ['posts', id];
    case 'edit':
      return ['edits', id];
    case 'start-thread':
    case 'start-message-thread':
      return ['threads', world.channels.get(id)?.server?.id];
    case 'follow-up':
    case 'get-reply':
    case 'edit-reply':
    case 'delete-reply':
      return ['webhooks', token];
    default:
      return undefined;
  }
}

export function limitRates(world: World, chosen: Partial<RateLimits>): Filter {
  const limits = { ...USUAL_LIMITS, ...chosen };
  const windows = new LRUCache<string, { used: number; endsAt: number }>({ max: 100_000 });

  /** Counts a request. `remaining` is negative if it is one too many. */
  function spend([name, key]: Bucket): { remaining: number; resetMs: number } {
    const now = performance.now();
    const earlier = windows.get(`${name} ${key}`);
    const window = earlier && earlier.endsAt > now ? earlier : { used: 0, endsAt: now + limits[name].perMs };
    windows.set(`${name} ${key}`, window);
    return { remaining: limits[name].requests - ++window.used, resetMs: Math.ceil(window.endsAt - now) };
  }

  function refuse({ line }: BotRequest, name: keyof RateLimits, resetMs: number): Reply {
    record(world.refusals, { request: line, status: 429, code: 0, reason: `Rate limit: ${name}` });
    return tooManyRequests(resetMs, name === 'global' ? 'global' : 'user');
  }

  return async (request, next) => {
    const bucket = bucketOf(world, request);
    if (request.route !== 'callback' && bucket?.[0] !== 'webhooks') {
      const { remaining, resetMs } = spend(['global', undefined]);
      if (remaining < 0) return refuse(request, 'global', resetMs);
    }
    if (!bucket) return next();
    const [name] = bucket;
    const { remaining, resetMs } = spend(bucket);
    const reply = remaining < 0 ? refuse(request, name, resetMs) : await next();
    const headers = {
      'x-ratelimit-bucket': name,
      'x-ratelimit-limit': String(limits[name].requests),
      'x-ratelimit-remaining': String(Math.max(0, remaining)),
      'x-ratelimit-reset': String((Date.now() + resetMs) / 1000),
      'x-ratelimit-reset-after': String(resetMs / 1000),
    };
    return reply && { ...reply, headers: { ...reply.headers, ...headers } };
  };
}
