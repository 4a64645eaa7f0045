import { ApplicationCommandType, ApplicationIntegrationType } from 'discord.js';
import type { Channel, User } from '../model.js';
import { bits, isInstalledIn } from '../permissions.js';
import { isSubcommand, type Command, type Option } from '../schemas/command.js';
import type { World } from '../world.js';
import { contextOf, ownersOf } from './interactions.js';

/** Something that can be run: a subcommand, or a command that has none. */
export interface Runnable {
  /** Such as `mraha me language`. */
  readonly path: string;
  readonly command: Command;
  /** The group, if any, then the subcommand. */
  readonly steps: readonly Option[];
  readonly options: readonly Option[];
}

function isPermitted({ default_member_permissions: required }: Command, user: User): boolean {
  if (required === null) return true;
  const needed = required === '0' ? bits(['Administrator']) : BigInt(required);
  return (bits(user.permissions) & needed) === needed;
}

function flatten(command: Command, steps: readonly Option[]): Runnable[] {
  const { options = [] } = steps.at(-1) ?? command;
  if (options.some(isSubcommand)) return options.flatMap((step) => flatten(command, [...steps, step]));
  return [{ path: [command, ...steps].map(({ name }) => name).join(' '), command, steps, options }];
}

/** What Discord's command picker would list for this user here. */
export function runnables(world: World, user: User, channel: Channel): Runnable[] {
  const owners = ownersOf(world, user, channel);
  const global = (world.commands.get('global') ?? []).filter(
    ({ contexts, integration_types = [ApplicationIntegrationType.GuildInstall] }) =>
      (contexts?.includes(contextOf(channel)) ?? true) && integration_types.some((type) => type in owners),
  );
  const local = isInstalledIn(channel) ? (world.commands.get(channel.server?.id ?? '') ?? []) : [];
  return [...local, ...global]
    .filter(({ type }) => type === ApplicationCommandType.ChatInput)
    .filter((command) => !channel.server || isPermitted(command, user))
    .flatMap((command) => flatten(command, []));
}
