import { ApplicationCommandType, ApplicationIntegrationType } from 'discord.js';
import { invalidBody } from './errors.js';
import { commandBody, type Command, type Definition } from './schemas/command.js';
import type { World } from './world.js';

export function isSameCommand(one: Definition, other: Definition): boolean {
  return one.name === other.name && one.type === other.type;
}

/** A definition as Discord would hold it. It keeps the id of the command that it replaces. */
export function commandFrom(world: World, definition: Definition, serverId?: string): Command {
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
