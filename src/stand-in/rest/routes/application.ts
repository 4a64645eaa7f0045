import { DiscordError } from '../../errors.js';
import type { Server } from '../../model.js';
import {
  activeThreadsPayload,
  applicationPayload,
  memberPayload,
  serverPayload,
  userPayload,
} from '../../payloads.js';
import type { World } from '../../world.js';
import type { Call, Route } from './route.js';

const LOGINS_A_DAY = 1000;

function gatewayInformation({ host, settings, logins }: World): object {
  const session_start_limit = {
    total: LOGINS_A_DAY,
    remaining: Math.max(0, LOGINS_A_DAY - logins),
    reset_after: 24 * 3_600_000,
    // That of a large bot. With 1, discord.js waits five seconds between shards.
    max_concurrency: 16,
  };
  return { url: `ws://${host}`, shards: settings.shards, session_start_limit };
}

function getUser(world: World, { params: [id = ''] }: Call): object {
  const user = id === '@me' ? world.bot : world.users.get(id);
  if (!user) throw new DiscordError('unknownUser');
  return userPayload(user);
}

function joinedServer(world: World, { params: [id = ''] }: Call): Server {
  const server = world.servers.get(id);
  if (!server?.botJoined) throw new DiscordError('unknownServer');
  return server;
}

function listServers({ servers }: World): object {
  return [...servers.values()].filter(({ botJoined }) => botJoined).map(({ id, name }) => ({ id, name }));
}

function getMember(world: World, call: Call): object {
  joinedServer(world, call);
  const user = world.users.get(call.params[1] ?? '');
  if (!user) throw new DiscordError('unknownMember');
  return { ...memberPayload(user), user: userPayload(user) };
}

export const APPLICATION_ROUTES = {
  'get-gateway': { pattern: /^GET \/gateway\/bot$/, handle: gatewayInformation },
  'get-application': { pattern: /^GET (?:\/oauth2)?\/applications\/@me$/, handle: applicationPayload },
  'get-user': { pattern: /^GET \/users\/(@me|\d+)$/, handle: getUser },
  'get-gateway-url': {
    pattern: /^GET \/gateway$/,
    isAnonymous: true,
    handle: ({ host }) => ({ url: `ws://${host}` }),
  },
  'list-servers': { pattern: /^GET \/users\/@me\/guilds$/, handle: listServers },
  'get-server': {
    pattern: /^GET \/guilds\/(\d+)$/,
    handle: (world, call) => serverPayload(world, joinedServer(world, call)),
  },
  'get-member': { pattern: /^GET \/guilds\/(\d+)\/members\/(\d+)$/, handle: getMember },
  'list-threads': {
    pattern: /^GET \/guilds\/(\d+)\/threads\/active$/,
    handle: (world, call) => ({
      threads: activeThreadsPayload(world, joinedServer(world, call)),
      members: [],
    }),
  },
} satisfies Record<string, Route>;
