import type { EventEmitter } from 'node:events';
import { createServer } from 'node:http';
import { createPlaces, threadsOf, type Places } from './channels.js';
import { createActor, type Actor } from './client/actor.js';
import { forgetSpentInteractions } from './client/interactions.js';
import { createFaults, passThrough, type Faults } from './faults.js';
import { startGateway } from './gateway.js';
import { closeServer, listenOnLoopback } from './loopback.js';
import type { Answer, BotRequest, Channel, Message, Refusal, Server, User } from './model.js';
import { addEntryPoint } from './rest/application.js';
import { limitRates, type RateLimits } from './rest/rate-limits.js';
import type { Filter } from './rest/route.js';
import { serveRest } from './rest/server.js';
import type { Command } from './schemas/command.js';
import { shown, until, waitFor } from './waiting.js';
import { createWorld, type Events, type Settings } from './world.js';

export type { Actor } from './client/actor.js';
export { isAcceptable, type OptionValue, type OptionValues, type Runnable } from './client/commands.js';
export { buttonsOf, memberPickerOf, menusOf } from './client/controls.js';
export { NotOffered } from './errors.js';
export type { NamedBytes } from './messages.js';
export type {
  Answer,
  Attachment,
  BotRequest,
  Channel,
  Message,
  OpenModal,
  Refusal,
  Server,
  User,
} from './model.js';
export type { Choice, Option } from './schemas/command.js';
export { MAX_FILE_BYTES, type Button, type Menu } from './schemas/message.js';

export interface StandInOptions extends Partial<Settings> {
  /** Any free port by default. */
  readonly port?: number;
  /** Off by default. `true` turns on the usual limits, and an object changes some of them. */
  readonly rateLimits?: boolean | Partial<RateLimits>;
}

/** A Discord on loopback: its REST API and gateway for the bot, and its users for a test or the page. */
export interface StandIn extends Places {
  /** For discord.js's `rest.api`. */
  readonly apiUrl: string;
  readonly token: string;
  /** Its id is also the application's. */
  readonly bot: User;
  /** Requests refused as malformed. A sound bot leaves this empty. */
  readonly violations: readonly Refusal[];
  /** Requests refused for their circumstances: late, repeated, forbidden, or aimed at something gone. */
  readonly refusals: readonly Refusal[];
  readonly events: EventEmitter<Events>;
  readonly faults: Faults;
  /** Tells of each request as it arrives. */
  onRequest(listener: (request: BotRequest) => void): void;
  /** The commands that Discord holds: the global ones, or a server's. */
  registered(server?: Server): readonly Command[];
  as(user: User, channel: Channel): Actor;
  channel(id: string): Channel | undefined;
  /** A channel's threads, archived ones included, oldest first. */
  threads(parent: Channel): Channel[];
  /** Resolves once every shard is connected and commands are registered. */
  ready(timeoutMs?: number): Promise<void>;
  /** A message that fits, whether it is already there, or is posted or edited later. */
  waitFor(isWanted: (message: Message) => boolean, timeoutMs?: number): Promise<Message>;
  /** The message that an answer shows; after a deferral, once the bot has edited it. */
  shown(answer: Answer | Promise<Answer>): Promise<Message>;
  close(): Promise<void>;
}

const SWEEP_MS = 60_000;

export async function startStandIn({
  port = 0,
  rateLimits = false,
  ...settings
}: StandInOptions = {}): Promise<StandIn> {
  // Longer than a client keeps an idle connection, so that no request is sent on a connection that is closing.
  const server = createServer({ keepAliveTimeout: 65_000 });
  const world = createWorld(await listenOnLoopback(server, port), settings);
  if (world.settings.entryPoint) addEntryPoint(world);
  const faults = new Set<Filter>();
  const limits: Filter = rateLimits
    ? limitRates(world, rateLimits === true ? {} : rateLimits)
    : (_request, apply) => apply();
  const gateway = startGateway(world, server);
  const sweeper = setInterval(forgetSpentInteractions, SWEEP_MS, world).unref();
  server.on('request', (request, response) =>
    serveRest(world, passThrough(faults, limits), request, response),
  );

  return {
    ...createPlaces(world),
    apiUrl: `http://${world.host}/api`,
    token: world.settings.token,
    bot: world.bot,
    violations: world.violations,
    refusals: world.refusals,
    events: world.events,
    faults: createFaults(world, gateway.faults, faults),
    onRequest: (listener) => void world.events.on('request', listener),
    registered: (server) => world.commands.get(server?.id ?? 'global') ?? [],
    as: (user, channel) => createActor(world, user, channel),
    channel: (id) => world.channels.get(id),
    threads: threadsOf,
    async ready(timeoutMs) {
      const look = (): true | undefined => (gateway.isConnected() && world.hasRegistered) || undefined;
      await until(
        world,
        ['connect', 'commands'],
        look,
        'the bot to connect and register commands',
        timeoutMs,
      );
    },
    waitFor: (isWanted, timeoutMs) => waitFor(world, isWanted, timeoutMs),
    shown: async (answer) => shown(world, await answer),
    async close() {
      clearInterval(sweeper);
      for (const { pending } of world.interactions.values()) pending?.settle({ kind: 'none' });
      gateway.close();
      await closeServer(server);
    },
  };
}
