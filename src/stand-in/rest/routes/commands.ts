import { ApplicationCommandType } from 'discord.js';
import { DiscordError, parseBody } from '../../errors.js';
import { commandFrom, isSameCommand } from '../../registered-commands.js';
import { commandBody, commandList, type Command } from '../../schemas/command.js';
import type { World } from '../../world.js';
import type { Call, Route } from './route.js';

function registered(world: World, { params: [applicationId, serverId] }: Call): Command[] {
  if (applicationId !== world.bot.id) throw new DiscordError('unknownApplication');
  const server = world.servers.get(serverId ?? '');
  if (serverId && !server?.botJoined && !server?.commandsInstalled) throw new DiscordError('missingAccess');
  return world.commands.get(serverId ?? 'global') ?? [];
}

function register(world: World, { params: [, serverId] }: Call, commands: Command[]): void {
  world.commands.set(serverId ?? 'global', commands);
  world.hasRegistered = true;
  world.events.emit('commands');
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
  register(world, call, commands);
  return commands;
}

function upsert(world: World, call: Call): object {
  const earlier = registered(world, call);
  const command = commandFrom(world, parseBody(commandBody, call.json), call.params[1]);
  register(world, call, [...earlier.filter(({ id }) => id !== command.id), command]);
  return command;
}

function remove(world: World, call: Call): undefined {
  const earlier = registered(world, call);
  const kept = earlier.filter(({ id }) => id !== call.params[2]);
  if (kept.length === earlier.length) throw new DiscordError('unknownCommand');
  register(world, call, kept);
}

const PATH = String.raw`/applications/(\d+)(?:/guilds/(\d+))?/commands`;

export const COMMAND_ROUTES = {
  'get-commands': { pattern: new RegExp(`^GET ${PATH}$`), handle: list },
  'put-commands': { pattern: new RegExp(`^PUT ${PATH}$`), handle: replaceAll },
  'post-command': { pattern: new RegExp(`^POST ${PATH}$`), handle: upsert },
  'delete-command': { pattern: new RegExp(String.raw`^DELETE ${PATH}/(\d+)$`), handle: remove },
} satisfies Record<string, Route>;
