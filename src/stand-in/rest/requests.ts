import { DiscordError } from '../errors.js';
import { record, type World } from '../world.js';
import type { RouteName } from './routes/index.js';

export interface BotRequest {
  readonly route: RouteName;
  /** Such as `POST /channels/123/messages`. */
  readonly line: string;
  /** The ids and token in its path, in order. */
  readonly params: readonly (string | undefined)[];
  readonly json: unknown;
  readonly hasFiles: boolean;
  /** Whether it is the first on its connection. */
  readonly isCold: boolean;
}

export interface Reply {
  readonly status: number;
  readonly headers?: Readonly<Record<string, string>>;
  readonly body?: object;
}

/** No reply cuts the connection. */
export type PendingReply = Promise<Reply | undefined> | Reply | undefined;

/** Stands between a request and its route: it may answer in the route's place, or call `next`. */
export type Filter = (request: BotRequest, next: () => PendingReply) => PendingReply;

/** Groups of filters, in the order in which a request meets them. */
export type Filters = readonly Iterable<Filter>[];

export function passThrough(filters: Filters, request: BotRequest, apply: () => Reply): PendingReply {
  // Each group is read as the request reaches it, so one that was delayed meets the faults of that moment.
  const waiting = (function* (): Generator<Filter, undefined> {
    for (const group of filters) yield* group;
  })();
  const next = (): PendingReply => {
    const { value: filter } = waiting.next();
    return filter ? filter(request, next) : apply();
  };
  return next();
}

/** Gives the function that removes it. */
export function addFilter(filters: Set<Filter>, filter: Filter): () => void {
  filters.add(filter);
  return () => void filters.delete(filter);
}

/** Records one of Discord's errors, and gives its reply. Anything else is thrown on. */
export function refuse(world: World, request: string, error: unknown): Reply {
  if (!(error instanceof DiscordError)) throw error;
  const { status, code, message, problems } = error;
  const reason = [message, ...problems].join('; ');
  record(error.isViolation ? world.violations : world.refusals, { request, status, code, reason });
  return { status, body: error };
}

export function tooManyRequests(
  retryAfterMs: number,
  scope: 'user' | 'global' | 'shared',
  code?: number,
): Reply {
  const global = scope === 'global';
  const seconds = retryAfterMs / 1000;
  return {
    status: 429,
    headers: {
      'retry-after': String(seconds),
      'x-ratelimit-scope': scope,
      ...(global && { 'x-ratelimit-global': 'true' }),
    },
    body: { message: 'You are being rate limited.', retry_after: seconds, global, code },
  };
}
