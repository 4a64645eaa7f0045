/** How requests reach Discord: on warm connections, with an eye on how long they take. */

import {
  DefaultRestOptions,
  DefaultUserAgent,
  Routes,
  type RateLimitData,
  type RESTOptions,
} from 'discord.js';
import { Agent, errors, request } from 'undici';
import type { ClientSettings } from './client.js';

export interface Http {
  readonly restOptions: Partial<RESTOptions>;
  /** Whether one of the last few uploads took too long to risk another inside Discord's three seconds. */
  readonly areUploadsSlow: () => boolean;
  /** Also ends the requests in flight. */
  close(): Promise<void>;
}

export interface HttpTiming {
  /** After this long with no request, one is made to keep the connection open. */
  readonly keepWarmAfter: number;
  readonly slowUpload: number;
}

/** undici's own four seconds would have most replies begin with a TLS handshake. */
const KEEP_ALIVE = 55_000;
/** discord.js makes a queue for each interaction's token, and would keep it for an hour. */
const KEEP_QUEUES = 60_000;
const UPLOADS_REMEMBERED = 3;

const LONGEST_WAIT = 10_000;

/** Discord takes no nonce for a follow-up, or for a thread without a message, so a repeat could make two. */
const UNREPEATABLE = /^POST .*\/(webhooks\/|channels\/\d+\/threads)/;

/**
 * discord.js waits out any rate limit in silence, though some last for hours. A long wait is an error here, so that
 * the caller can do without or come back later. An edit gives up sooner, since a new message can replace it.
 * The `global` field is no guide: discord.js sets it whenever its own 50 requests a second are spent.
 */
export function isTooLongToWait({ method, route, sublimitTimeout, retryAfter }: RateLimitData): boolean {
  const canGiveUp = method.toUpperCase() === 'PATCH' || /\/(commands|threads)$/.test(route);
  return retryAfter > LONGEST_WAIT || (canGiveUp && sublimitTimeout > 1000);
}

/** One request, with the two faults handled that discord.js takes for final. */
export const requestDiscord: RESTOptions['makeRequest'] = async (url, init) => {
  const response = await DefaultRestOptions.makeRequest(url, init).catch((error: unknown) => {
    // The server closed a kept-alive connection just as the request left on it.
    if (!(error instanceof errors.SocketError) || UNREPEATABLE.test(`${init.method} ${url}`)) throw error;
    return DefaultRestOptions.makeRequest(url, init);
  });
  // Discord's own refusals are JSON. Any other comes from a proxy, and is an outage: a 401 must not wipe the token.
  const { status, headers } = response;
  const isDiscords =
    headers.get('content-type')?.startsWith('application/json') || headers.has('retry-after');
  if (status < 400 || status >= 500 || isDiscords) return response;
  await response.arrayBuffer();
  throw new Error(`a proxy or firewall answered ${status} in Discord's place`);
};

export function startHttp(
  timing: HttpTiming,
  { token, apiUrl: api = DefaultRestOptions.api }: ClientSettings,
): Http {
  const agent = new Agent({ keepAliveTimeout: KEEP_ALIVE });
  let quickUploads = UPLOADS_REMEMBERED;

  async function ping(): Promise<void> {
    // Discord asks that the answer of GET /gateway be cached, so that route will not do for this.
    const url = `${api}/v${DefaultRestOptions.version}${Routes.user()}`;
    const headers = { 'user-agent': DefaultUserAgent, authorization: `Bot ${token}` };
    const signal = AbortSignal.timeout(DefaultRestOptions.timeout);
    await (await request(url, { dispatcher: agent, headers, signal })).body.dump();
  }
  const idle = setInterval(() => void ping().catch(() => {}), timing.keepWarmAfter).unref();

  // Timed here, since a wait for discord.js's own limiter says nothing about the network.
  const makeRequest: RESTOptions['makeRequest'] = async (url, init) => {
    idle.refresh();
    const started = performance.now();
    try {
      return await requestDiscord(url, init);
    } finally {
      const isUpload = init.body && typeof init.body !== 'string';
      if (isUpload) quickUploads = performance.now() - started > timing.slowUpload ? 0 : quickUploads + 1;
    }
  };

  return {
    restOptions: {
      api,
      agent,
      makeRequest,
      rejectOnRateLimit: isTooLongToWait,
      handlerSweepInterval: KEEP_QUEUES,
    },
    areUploadsSlow: () => quickUploads < UPLOADS_REMEMBERED,
    close() {
      clearInterval(idle);
      return agent.destroy();
    },
  };
}
