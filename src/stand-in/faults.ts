/** What can go wrong between a bot and Discord. */
import { setTimeout as sleep } from 'node:timers/promises';
import type { PermissionsString } from 'discord.js';
import { announceChannel, deleteChannel, setThreadState } from './channels.js';
import { errorWithCode, type ErrorCode } from './errors.js';
import type { GatewayFaults } from './gateway.js';
import { deleteMessage } from './messages.js';
import type { Answer, BotRequest, Channel, GatewayEvent, Message, Server } from './model.js';
import { serverPayload } from './payloads.js';
import { USUAL_PERMISSIONS } from './permissions.js';
import { refuse, tooManyRequests, type Filter } from './rest/route.js';
import type { RouteName } from './rest/server.js';
import { dispatch, type World } from './world.js';

/** `any` matches every request, and `upload` those that carry a file. */
type RequestKind = RouteName | 'any' | 'upload';
type RequestMatch = RequestKind | readonly RequestKind[] | ((request: BotRequest) => boolean);

interface Failure {
  /** 429 or any 5xx from Discord, any other 4xx as a proxy's HTML page, or `closed` to hang up in good order. */
  readonly status: number | 'closed';
  /** How many requests fail: 1 by default, and `Infinity` until stopped. discord.js tries a 5xx four times. */
  readonly times?: number;
  /** Whether the request takes effect before the error is sent. */
  readonly applied?: boolean;
  readonly retryAfterMs?: number;
  /** For a 429. A `shared` limit is on a resource, and its headers do not tell discord.js to hold back. */
  readonly scope?: 'user' | 'shared';
}

interface Failing {
  /** How many requests have been failed so far. */
  readonly hits: number;
  stop(): void;
}

interface Hold {
  /** Resolves when a request has been caught. */
  readonly reached: Promise<BotRequest>;
  /** Lets the request take effect now. */
  release(): void;
  /** Closes the request's connection without applying it. */
  discard(): void;
}

interface RequestFaults {
  readonly fail: (match: RequestMatch, failure: Failure) => Failing;
  /** Answers with one of Discord's error codes, until stopped or for so many `times`. */
  readonly refuse: (match: RequestMatch, code: ErrorCode, times?: number) => Failing;
  /** Delays requests before they take effect, and their answers after, until the returned function is called. */
  readonly delay: (match: RequestMatch, beforeMs: number, afterMs?: number) => () => void;
  readonly hold: (match: RequestMatch) => Hold;
}

/** Discord does not say how long error 30046 lasts. This wait is long enough to fail any test that sits it out. */
const OLD_EDITS_RETRY_MS = 10 * 60_000;

function matches(match: RequestMatch, request: BotRequest): boolean {
  if (typeof match === 'function') return match(request);
  return [match]
    .flat()
    .some((kind) => kind === 'any' || kind === request.route || (kind === 'upload' && request.hasFiles));
}

function createRequestFaults(world: World, filters: Set<Filter>): RequestFaults {
  function intercept(match: RequestMatch, fault: Filter): () => void {
    const filter: Filter = (request, next) => (matches(match, request) ? fault(request, next) : next());
    filters.add(filter);
    return () => void filters.delete(filter);
  }

  function repeatedly(match: RequestMatch, times: number, filter: Filter): Failing {
    const stop = intercept(match, (request, next) => {
      if (++failing.hits >= times) stop();
      return filter(request, next);
    });
    const failing = { hits: 0, stop };
    return failing;
  }

  return {
    fail: (match, { status, times = 1, applied = false, retryAfterMs = 50, scope = 'user' }) =>
      repeatedly(match, times, async (_request, next) => {
        if (applied) await next();
        if (status === 'closed') return undefined;
        if (status === 429) return tooManyRequests(retryAfterMs, scope);
        if (status < 500) return { status, body: `<html><h1>Error ${status}</h1></html>` };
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

export interface Faults extends RequestFaults, GatewayFaults {
  /** While on, every interaction is delivered twice. */
  deliverTwice(on: boolean): void;
  /** Delivers an earlier interaction again, with the same id and token. */
  redeliver(answer: Answer): void;
  /** Ages every interaction token past its 15 minutes. */
  expireTokens(): void;
  deleteMessage(message: Message): void;
  /** Deletes the channel's threads too. */
  deleteChannel(channel: Channel): void;
  setThread(thread: Channel, state: 'open' | 'archived' | 'locked'): void;
  /** Leaves the bot the usual permissions in a channel and its threads, less these. `[]` restores them. */
  denyBot(channel: Channel, denied: readonly PermissionsString[]): void;
  /** Gives the bot more permissions in a channel and its threads. */
  allowBot(channel: Channel, allowed: readonly PermissionsString[]): void;
  /** `removed` is a kick, `unavailable` an outage, and `joined` ends either. */
  setServer(server: Server, state: 'joined' | 'removed' | 'unavailable'): void;
}

export function createFaults(world: World, gateway: GatewayFaults, filters: Set<Filter>): Faults {
  const repeated = new WeakSet<GatewayEvent>();
  function repeat(event: GatewayEvent): void {
    if (event.name !== 'INTERACTION_CREATE' || repeated.has(event)) return;
    repeated.add(event);
    world.events.emit('dispatch', event);
  }

  return {
    ...gateway,
    ...createRequestFaults(world, filters),
    deliverTwice(on) {
      world.events.off('dispatch', repeat);
      if (on) world.events.on('dispatch', repeat);
    },
    redeliver: ({ event }) => world.events.emit('dispatch', event),
    expireTokens: () => world.interactions.forEach((interaction) => (interaction.expiresAt = -Infinity)),
    deleteMessage: (message) => deleteMessage(world, message),
    deleteChannel: (channel) => deleteChannel(world, channel),
    setThread: (thread, state) => setThreadState(world, thread, state),
    denyBot(channel, denied) {
      const holder = channel.parent ?? channel;
      holder.botPermissions = USUAL_PERMISSIONS.filter((permission) => !denied.includes(permission));
      announceChannel(world, holder, 'UPDATE');
    },
    allowBot(channel, allowed) {
      const holder = channel.parent ?? channel;
      holder.botPermissions = [...holder.botPermissions, ...allowed];
      announceChannel(world, holder, 'UPDATE');
    },
    setServer(server, state) {
      if (state === 'joined' && !server.botJoined) server.joinedAt = world.settings.now();
      server.botJoined = state !== 'removed';
      server.available = state !== 'unavailable';
      if (state === 'joined') dispatch(world, 'GUILD_CREATE', serverPayload(world, server), server);
      else
        dispatch(
          world,
          'GUILD_DELETE',
          { id: server.id, ...(!server.available && { unavailable: true }) },
          server,
        );
    },
  };
}

/** Passes a request through each filter in turn. The set is read as it goes, so a delayed request meets the faults of that moment. */
export function passThrough(filters: ReadonlySet<Filter>, last: Filter): Filter {
  return (request, apply) => {
    const waiting = filters.values();
    const next: typeof apply = () => {
      const filter = waiting.next();
      return filter.done ? last(request, apply) : filter.value(request, next);
    };
    return next();
  };
}
