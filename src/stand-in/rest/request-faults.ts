import { setTimeout as sleep } from 'node:timers/promises';
import { errorWithCode, type ErrorCode } from '../errors.js';
import type { World } from '../world.js';
import { addFilter, refuse, tooManyRequests, type BotRequest, type Filter } from './requests.js';
import type { RouteName } from './routes/index.js';

/** `any` matches every request, and `upload` those that carry a file. */
type RequestKind = RouteName | 'any' | 'upload';

export type RequestMatch = RequestKind | readonly RequestKind[] | ((request: BotRequest) => boolean);

export interface Failure {
  /** 429, or any 5xx. */
  readonly status: number;
  /** How many requests fail: 1 by default, and `Infinity` until stopped. discord.js tries a 5xx four times. */
  readonly times?: number;
  /** Whether the request takes effect before the error is sent. */
  readonly applied?: boolean;
  readonly retryAfterMs?: number;
}

export interface Failing {
  /** How many requests have been failed so far. */
  readonly hits: number;
  stop(): void;
}

export interface Hold {
  /** Resolves when a request has been caught. */
  readonly reached: Promise<BotRequest>;
  /** Lets the request take effect now. */
  release(): void;
  /** Cuts its connection without applying it. A bot that is still alive will retry. */
  discard(): void;
}

export interface RequestFaults {
  readonly fail: (match: RequestMatch, failure: Failure) => Failing;
  /** Answers with one of Discord's error codes, until stopped or for so many `times`. */
  readonly refuse: (match: RequestMatch, code: ErrorCode, times?: number) => Failing;
  /** Delays requests before they take effect, and their answers after, until the returned function is called. */
  readonly delay: (match: RequestMatch, beforeMs: number, afterMs?: number) => () => void;
  readonly hold: (match: RequestMatch) => Hold;
}

/** Discord gives no figure. It is long enough to outlast any test that waits for it. */
const OLD_EDITS_RETRY_MS = 10 * 60_000;

function matches(match: RequestMatch, request: BotRequest): boolean {
  if (typeof match === 'function') return match(request);
  return [match]
    .flat()
    .some((kind) => kind === 'any' || kind === request.route || (kind === 'upload' && request.hasFiles));
}

export function createRequestFaults(world: World, filters: Set<Filter>): RequestFaults {
  const intercept = (match: RequestMatch, filter: Filter): (() => void) =>
    addFilter(filters, (request, next) => (matches(match, request) ? filter(request, next) : next()));

  function repeatedly(match: RequestMatch, times: number, filter: Filter): Failing {
    const stop = intercept(match, (request, next) => {
      if (++failing.hits >= times) stop();
      return filter(request, next);
    });
    const failing = { hits: 0, stop };
    return failing;
  }

  return {
    fail: (match, { status, times = 1, applied = false, retryAfterMs = 50 }) =>
      repeatedly(match, times, async (_request, next) => {
        if (applied) await next();
        if (status === 429) return tooManyRequests(retryAfterMs, 'user');
        return { status, body: { message: `${status}: Server Error`, code: 0 } };
      }),
    refuse: (match, code, times = Infinity) =>
      repeatedly(match, times, ({ line }) => {
        const reply = refuse(world, line, errorWithCode(code));
        return reply.status === 429 ? tooManyRequests(OLD_EDITS_RETRY_MS, 'shared', code) : reply;
      }),
    delay: (match, beforeMs, afterMs = 0) =>
      intercept(match, async (_request, next) => {
        await sleep(beforeMs, undefined, { ref: false });
        return sleep(afterMs, await next(), { ref: false });
      }),
    hold(match) {
      let reach: (request: BotRequest) => void;
      let decide: (shouldApply: boolean) => void;
      const reached = new Promise<BotRequest>((resolve) => (reach = resolve));
      const decision = new Promise<boolean>((resolve) => (decide = resolve));
      const holding = repeatedly(match, 1, async (request, next) => {
        reach(request);
        return (await decision) ? next() : undefined;
      });
      void decision.then(() => holding.stop());
      return { reached, release: () => decide(true), discard: () => decide(false) };
    },
  };
}
