import { ApplicationIntegrationType } from 'discord.js';
import { DiscordError, invalidBody, parseBody } from '../errors.js';
import { applicationPayload, userPayload } from '../payloads.js';
import { commandList, type Command } from '../schemas/command.js';
import type { World } from '../world.js';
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

function scopeOf(world: World, { params: [applicationId, serverId] }: Call): string {
  if (applicationId !== world.bot.id) throw new DiscordError('unknownApplication');
  if (serverId && !world.servers.get(serverId)?.botJoined) throw new DiscordError('missingAccess');
  return serverId ?? 'global';
}

function getCommands(world: World, call: Call): object {
  const commands = world.commands.get(scopeOf(world, call)) ?? [];
  if (call.query.get('with_localizations') === 'true') return commands;
  const json = JSON.stringify(commands, (key, value: unknown) =>
    key.endsWith('_localizations') ? undefined : value,
  );
  return JSON.parse(json) as object;
}

function putCommands(world: World, call: Call): object {
  const scope = scopeOf(world, call);
  const { GuildInstall, UserInstall } = ApplicationIntegrationType;
  const enabled = world.settings.userInstall ? [GuildInstall, UserInstall] : [GuildInstall];
  const commands = parseBody(commandList, call.json).map((definition): Command => {
    const { name, integration_types = enabled } = definition;
    if (integration_types.some((type) => !enabled.includes(type))) {
      throw invalidBody("integration_types: user install is off in the app's settings");
    }
    return {
      ...definition,
      integration_types,
      id: world.commands.get(scope)?.find((earlier) => earlier.name === name)?.id ?? world.nextId(),
      application_id: world.bot.id,
      guild_id: call.params[1],
      version: world.nextId(),
    };
  });
  world.commands.set(scope, commands);
  world.events.emit('commands');
  return commands;
}

export const APPLICATION_ROUTES = {
  'get-gateway': { pattern: /^GET \/gateway\/bot$/, handle: gatewayInformation },
  'get-application': { pattern: /^GET (?:\/oauth2)?\/applications\/@me$/, handle: applicationPayload },
  'get-user': { pattern: /^GET \/users\/(@me|\d+)$/, handle: getUser },
  'get-commands': {
    pattern: /^GET \/applications\/(\d+)(?:\/guilds\/(\d+))?\/commands$/,
    handle: getCommands,
  },
  'put-commands': {
    pattern: /^PUT \/applications\/(\d+)(?:\/guilds\/(\d+))?\/commands$/,
    handle: putCommands,
  },
} satisfies Record<string, Route>;
