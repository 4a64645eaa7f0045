import { randomUUID } from 'node:crypto';
import { EventEmitter } from 'node:events';
import type { PermissionsString } from 'discord.js';
import { LRUCache } from 'lru-cache';
import type {
  Attachment,
  BotRequest,
  Channel,
  GatewayEvent,
  Interaction,
  Message,
  Refusal,
  Server,
  User,
} from './model.js';
import { USUAL_PERMISSIONS } from './permissions.js';
import type { Command } from './schemas/command.js';

export interface Settings {
  /** The only token that is accepted. Random by default. */
  readonly token: string;
  /** The number of shards recommended to the bot. */
  readonly shards: number;
  /** The app's setting that lets users add it to their own account. */
  readonly userInstall: boolean;
  /** The app's Default Install Settings for a server, or `false` if it has none. */
  readonly defaultInstall: { scopes: readonly string[]; permissions: readonly PermissionsString[] } | false;
  /** Whether Activities are on, which gives the app an entry-point command. */
  readonly entryPoint: boolean;
  /** Dates ids and messages, and ages tokens. */
  readonly now: () => number;
  /** The time allowed for a callback, on the real clock. */
  readonly deadlineMs: number;
  /** Whether the bytes of the bot's files are kept. */
  readonly keepFiles: boolean;
  /** How many messages a channel remembers. Older ones count as deleted. */
  readonly history: number;
}

export interface Events {
  message: [Message];
  edit: [Message];
  delete: [Message];
  /** The bot registered its commands. */
  commands: [];
  /** A shard identified or resumed. */
  connect: [shard: number];
  /** A channel or thread was created, changed or deleted. */
  channel: [Channel];
  /** A request of the bot's has arrived. */
  request: [BotRequest];
  /** An event is on its way to the bot. */
  dispatch: [GatewayEvent];
}

/** Everything the stand-in knows. */
export interface World {
  readonly settings: Settings;
  /** `127.0.0.1:port` */
  readonly host: string;
  readonly bot: User;
  readonly users: Map<string, User>;
  readonly servers: Map<string, Server>;
  readonly channels: Map<string, Channel>;
  /** By user id. */
  readonly botDms: Map<string, Channel>;
  /** By server id, or `global`. */
  readonly commands: Map<string, Command[]>;
  /** By token, oldest first. */
  readonly interactions: Map<string, Interaction>;
  readonly uploads: LRUCache<string, Attachment>;
  readonly nonces: LRUCache<string, Message>;
  readonly events: EventEmitter<Events>;
  readonly violations: Refusal[];
  readonly refusals: Refusal[];
  readonly nextId: () => string;
  hasRegistered: boolean;
  channelsMade: number;
}

const UPLOAD_BYTES_KEPT = 32 * 1024 * 1024;
const REFUSALS_KEPT = 1000;

export function createWorld(host: string, chosen: Partial<Settings>): World {
  const settings: Settings = {
    token: chosen.token ?? `stand-in.${randomUUID()}`,
    shards: chosen.shards ?? 1,
    userInstall: chosen.userInstall ?? true,
    defaultInstall: chosen.defaultInstall ?? {
      scopes: ['applications.commands', 'bot'],
      permissions: USUAL_PERMISSIONS,
    },
    entryPoint: chosen.entryPoint ?? false,
    now: chosen.now ?? Date.now,
    deadlineMs: chosen.deadlineMs ?? 3000,
    keepFiles: chosen.keepFiles ?? true,
    history: chosen.history ?? 1000,
  };
  const id = lastingId('user', 0);
  const bot: User = {
    id,
    name: 'Mraha',
    username: 'Mraha',
    bot: true,
    installed: false,
    locale: 'en-US',
    permissions: [],
  };
  return {
    settings,
    host,
    bot,
    users: new Map([[bot.id, bot]]),
    servers: new Map(),
    channels: new Map(),
    botDms: new Map(),
    commands: new Map(),
    interactions: new Map(),
    uploads: new LRUCache({ max: 100, maxSize: UPLOAD_BYTES_KEPT, sizeCalculation: ({ size }) => size + 1 }),
    nonces: new LRUCache({ max: 10_000 }),
    events: new EventEmitter<Events>().setMaxListeners(0),
    violations: [],
    refusals: [],
    nextId: snowflakeMaker(settings.now),
    hasRegistered: false,
    channelsMade: 0,
  };
}

export function dispatch(world: World, name: string, data: object, server?: Server): GatewayEvent {
  const event = { name, json: JSON.stringify(data), serverId: server?.id };
  world.events.emit('dispatch', event);
  return event;
}

export function record(list: Refusal[], refusal: Refusal): void {
  if (list.push(refusal) > REFUSALS_KEPT) list.shift();
}

const DISCORD_EPOCH = Date.UTC(2015, 0, 1);

/** In 2020, and divisible by every shard count up to 16, so the first server is on shard 0. */
const FOUNDING_MS = 720_720 * 220_000;

const KINDS = ['server', 'channel', 'user'] as const;

/**
 * Servers, channels and users get the same ids on every run, so a bot's database stays meaningful. Each id is
 * dated a millisecond after the previous id, which deals servers out to the shards in turn.
 */
export function lastingId(kind: (typeof KINDS)[number], index: number): string {
  return String((BigInt(FOUNDING_MS + index) << 22n) + BigInt(KINDS.indexOf(kind)));
}

/** Makes ids as Discord does: the present time, then a counter that orders the ids of one millisecond. */
function snowflakeMaker(now: () => number): () => string {
  let count = 0n;
  return () => String((BigInt(Math.floor(now()) - DISCORD_EPOCH) << 22n) + BigInt.asUintN(22, count++));
}

export function shardOf(serverId: string | undefined, shards: number): number {
  return serverId === undefined ? 0 : Number((BigInt(serverId) >> 22n) % BigInt(shards));
}
