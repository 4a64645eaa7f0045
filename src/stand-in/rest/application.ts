/** The routes about the application itself: its settings, its gateway and its commands. */
import { ApplicationCommandType, ApplicationIntegrationType } from 'discord.js';
import { DiscordError, invalidBody, parseBody } from '../errors.js';
import { applicationPayload, userPayload } from '../payloads.js';
import { commandBody, commandList, type Command, type Definition } from '../schemas/command.js';
import type { World } from '../world.js';
import type { Call, Route } from './route.js';

function isSameCommand(one: Definition, other: Definition): boolean {
  return one.name === other.name && one.type === other.type;
}

/** A definition as Discord stores it. A command that replaces another of its name keeps that command's id. */
function commandFrom(world: World, definition: Definition, serverId?: string): Command {
  const { GuildInstall, UserInstall } = ApplicationIntegrationType;
  const enabled = world.settings.userInstall ? [GuildInstall, UserInstall] : [GuildInstall];
  const { integration_types = enabled } = definition;
  if (integration_types.some((type) => !enabled.includes(type))) {
    throw invalidBody("integration_types: user install is off in the app's settings");
  }
  const earlier = world.commands.get(serverId ?? 'global')?.find((one) => isSameCommand(one, definition));
  return {
    ...definition,
    integration_types,
    id: earlier?.id ?? world.nextId(),
    application_id: world.bot.id,
    guild_id: serverId,
    version: world.nextId(),
  };
}

export function addEntryPoint(world: World): void {
  const type = ApplicationCommandType.PrimaryEntryPoint;
  const launch = commandBody.parse({ type, name: 'launch', description: 'Launch an activity', handler: 2 });
  world.commands.set('global', [commandFrom(world, launch)]);
}

function registered(world: World, { params: [applicationId, serverId] }: Call): Command[] {
  if (applicationId !== world.bot.id) throw new DiscordError('unknownApplication');
  const server = world.servers.get(serverId ?? '');
  if (serverId && !server?.botJoined && !server?.commandsInstalled) throw new DiscordError('missingAccess');
  return world.commands.get(serverId ?? 'global') ?? [];
}

function list(world: World, call: Call): object {
  const commands = registered(world, call);
  if (call.query.get('with_localizations') === 'true') return commands;
  const json = JSON.stringify(commands, (key, value: unknown) =>
    key.endsWith('_localizations') ? undefined : value,
  );
  return JSON.parse(json) as object;
}

function replaceAll(world: World, call: Call): object {
  const entryPoint = registered(world, call).find(
    ({ type }) => type === ApplicationCommandType.PrimaryEntryPoint,
  );
  const commands = parseBody(commandList, call.json).map((one) => commandFrom(world, one, call.params[1]));
  if (entryPoint && !commands.some((command) => isSameCommand(command, entryPoint))) {
    throw new DiscordError('entryPointRemoved');
  }
  world.commands.set(call.params[1] ?? 'global', commands);
  world.hasRegistered = true;
  world.events.emit('commands');
  return commands;
}

function gatewayInformation({ host, settings }: World): object {
  // The concurrency is a large bot's. With 1, discord.js would wait five seconds between shards.
  const session_start_limit = {
    total: 1000,
    remaining: 1000,
    reset_after: 24 * 3_600_000,
    max_concurrency: 16,
  };
  return { url: `ws://${host}`, shards: settings.shards, session_start_limit };
}

function getUser(world: World, { params: [id = ''] }: Call): object {
  const user = id === '@me' ? world.bot : world.users.get(id);
  if (!user) throw new DiscordError('unknownUser');
  return userPayload(user);
}

const COMMANDS = String.raw`/applications/(\d+)(?:/guilds/(\d+))?/commands`;

export const APPLICATION_ROUTES = {
  'get-gateway': { pattern: /^GET \/gateway\/bot$/, handle: gatewayInformation },
  'get-application': { pattern: /^GET \/applications\/@me$/, handle: applicationPayload },
  'get-user': { pattern: /^GET \/users\/(@me|\d+)$/, handle: getUser },
  'get-commands': { pattern: new RegExp(`^GET ${COMMANDS}$`), handle: list },
  'put-commands': { pattern: new RegExp(`^PUT ${COMMANDS}$`), handle: replaceAll },
} satisfies Record<string, Route>;
