import { DiscordError, parseBody } from '../errors.js';
import type { Draft } from '../messages.js';
import type { BotRequest } from '../model.js';
import { messageBody } from '../schemas/message.js';
import { record, type World } from '../world.js';

/** What routes and filters are made of. */

export interface Call {
  readonly json: unknown;
  readonly files: Draft['files'];
  /** What the route's pattern captured. */
  readonly params: readonly (string | undefined)[];
  readonly query: URLSearchParams;
}

export interface Route {
  /** Matches `METHOD /path`, without the API prefix. */
  readonly pattern: RegExp;
  /** The route needs no bot token, as when an interaction's token is in the path. */
  readonly isAnonymous?: boolean;
  /** Gives the JSON answer, or nothing for a 204. */
  readonly handle: (world: World, call: Call) => object | undefined;
}

export function draftOf({ json, files }: Call): Draft {
  return { body: parseBody(messageBody, json), files };
}

export interface Reply {
  readonly status: number;
  readonly headers?: Readonly<Record<string, string>>;
  /** JSON, or a page of HTML. */
  readonly body?: object | string;
}

/** Without a reply, the connection is cut. */
type PendingReply = Promise<Reply | undefined> | Reply | undefined;

/** Stands between a request and its route: it may answer in the route's place, or call `next`. */
export type Filter = (request: BotRequest, next: () => PendingReply) => PendingReply;

/** Records a `DiscordError` and gives the reply for it. Rethrows any other error. */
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
