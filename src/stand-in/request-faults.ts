import type { RouteName } from './routes/index.js';

export interface Reply {
  readonly status: number;
  readonly headers?: Readonly<Record<string, string>>;
  readonly body?: object;
}

export interface BotRequest {
  readonly route: RouteName;
  /** Such as `POST /channels/123/messages`. */
  readonly line: string;
  readonly json: unknown;
}

export type RequestMatch = RouteName | readonly RouteName[] | ((request: BotRequest) => boolean);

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
  readonly hold: (match: RequestMatch) => Hold;
  /** The reply to send, or nothing if the connection is to be cut. */
  readonly intercept: (request: BotRequest, apply: () => Reply) => Promise<Reply | undefined>;
}

interface Rule {
  readonly match: RequestMatch;
  readonly answer: (request: BotRequest, apply: () => Reply) => Reply | Promise<Reply | undefined>;
}

function matches(match: RequestMatch, request: BotRequest): boolean {
  return typeof match === 'function' ? match(request) : [match].flat().includes(request.route);
}

function failureReply({ status, retryAfterMs = 50 }: Failure): Reply {
  if (status !== 429) return { status, body: { message: `${status}: Server Error`, code: 0 } };
  const seconds = retryAfterMs / 1000;
  return {
    status,
    headers: { 'retry-after': String(seconds), 'x-ratelimit-scope': 'user' },
    body: { message: 'You are being rate limited.', retry_after: seconds, global: false },
  };
}

export function createRequestFaults(): RequestFaults {
  const rules = new Set<Rule>();
  return {
    fail(match, failure) {
      const failing = { hits: 0, stop: (): void => void rules.delete(rule) };
      const rule: Rule = {
        match,
        answer(_request, apply) {
          if (++failing.hits >= (failure.times ?? 1)) failing.stop();
          if (failure.applied) apply();
          return failureReply(failure);
        },
      };
      rules.add(rule);
      return failing;
    },
    hold(match) {
      let reach: (request: BotRequest) => void;
      let decide: (shouldApply: boolean) => void;
      const reached = new Promise<BotRequest>((resolve) => (reach = resolve));
      const decision = new Promise<boolean>((resolve) => (decide = resolve));
      const rule: Rule = {
        match,
        async answer(request, apply) {
          rules.delete(rule);
          reach(request);
          return (await decision) ? apply() : undefined;
        },
      };
      rules.add(rule);
      void decision.then(() => rules.delete(rule));
      return { reached, release: () => decide(true), discard: () => decide(false) };
    },
    async intercept(request, apply) {
      for (const rule of rules) if (matches(rule.match, request)) return rule.answer(request, apply);
      return apply();
    },
  };
}
