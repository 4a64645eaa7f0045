/** How requests reach Discord: on warm connections, with an eye on how long they take. */

import { DefaultRestOptions, DefaultUserAgent, type RateLimitData, type RESTOptions } from 'discord.js';
import { Agent, request } from 'undici';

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

/**
 * discord.js waits out any rate limit, and that on edits of old messages (30046) or on registering commands can
 * last for hours. An edit is better replaced by a new message, and a thread can be opened later or done without.
 */
function isTooLongToWait({ global, method, route, sublimitTimeout, timeToReset }: RateLimitData): boolean {
  const canGiveUp = method.toUpperCase() === 'PATCH' || /\/(commands|threads)$/.test(route);
  return canGiveUp && !global && (sublimitTimeout > 1000 || timeToReset > 10_000);
}

export function startHttp(timing: HttpTiming, api: string = DefaultRestOptions.api): Http {
  const agent = new Agent({ keepAliveTimeout: KEEP_ALIVE });
  let quickUploads = UPLOADS_REMEMBERED;

  async function ping(): Promise<void> {
    // It needs no token, and so does not count towards the bot's rate limit.
    const url = `${api}/v${DefaultRestOptions.version}/gateway`;
    const headers = { 'user-agent': DefaultUserAgent };
    const signal = AbortSignal.timeout(DefaultRestOptions.timeout);
    await (await request(url, { dispatcher: agent, headers, signal })).body.dump();
  }
  const idle = setInterval(() => void ping().catch(() => {}), timing.keepWarmAfter).unref();

  // Timed here, since a wait for discord.js's own limiter says nothing about the network.
  const makeRequest: RESTOptions['makeRequest'] = async (url, init) => {
    idle.refresh();
    const started = performance.now();
    try {
      return await DefaultRestOptions.makeRequest(url, init);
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
