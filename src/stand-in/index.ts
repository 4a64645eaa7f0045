import type { EventEmitter } from 'node:events';
import { createServer } from 'node:http';
import { closeServer, listenOnLoopback } from './loopback.js';
import { createActor, type Actor } from './actor.js';
import { createFaults, type Faults } from './faults.js';
import { startGateway } from './gateway.js';
import { forgetSpentInteractions } from './interactions.js';
import type { Answer, Channel, Message, Refusal, User } from './model.js';
import { createPlaces, type Places } from './places.js';
import { createRequestFaults } from './request-faults.js';
import { serveRest } from './rest.js';
import { shown, until, waitFor } from './waiting.js';
import { createWorld, type Events, type Settings } from './world.js';

export type { Actor } from './actor.js';
export type { NamedBytes } from './attachments.js';
export { isAcceptable, type OptionValue, type OptionValues } from './command-data.js';
export type { Runnable } from './commands.js';
export { buttonsOf, menusOf } from './controls.js';
export { NotOffered } from './errors.js';
export type { Answer, Attachment, Channel, Message, OpenModal, Refusal, Server, User } from './model.js';
export type { BotRequest } from './request-faults.js';
export type { Choice, Option } from './schemas/command.js';
export { embedTexts, MAX_FILE_BYTES, type Button, type Menu } from './schemas/message.js';

export interface StandInOptions extends Partial<Settings> {
  /** Any free port by default. */
  readonly port?: number;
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
  as(user: User, channel: Channel): Actor;
  channel(id: string): Channel | undefined;
  /** Resolves once every shard is connected and commands are registered. */
  ready(timeoutMs?: number): Promise<void>;
  /** A message that fits, whether it is already there, or is posted or edited later. */
  waitFor(isWanted: (message: Message) => boolean, timeoutMs?: number): Promise<Message>;
  /** The message that an answer shows; after a deferral, once the bot has edited it. */
  shown(answer: Answer | Promise<Answer>): Promise<Message>;
  close(): Promise<void>;
}

const SWEEP_MS = 60_000;

export async function startStandIn({ port = 0, ...settings }: StandInOptions = {}): Promise<StandIn> {
  // Longer than a client keeps an idle connection, so that it never writes to one that is being closed.
  const server = createServer({ keepAliveTimeout: 65_000 });
  const world = createWorld(await listenOnLoopback(server, port), settings);
  const requestFaults = createRequestFaults();
  const gateway = startGateway(world, server);
  const sweeper = setInterval(forgetSpentInteractions, SWEEP_MS, world).unref();
  server.on('request', (request, response) => serveRest(world, requestFaults, request, response));

  return {
    ...createPlaces(world),
    apiUrl: `http://${world.host}/api`,
    token: world.settings.token,
    bot: world.bot,
    violations: world.violations,
    refusals: world.refusals,
    events: world.events,
    faults: createFaults(world, gateway, requestFaults),
    as: (user, channel) => createActor(world, user, channel),
    channel: (id) => world.channels.get(id),
    async ready(timeoutMs) {
      const look = (): true | undefined => (gateway.isConnected() && world.commands.size > 0) || undefined;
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
