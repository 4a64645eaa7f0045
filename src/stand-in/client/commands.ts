/** Discord's command picker: which commands it offers, and what it sends for one. */
import {
  ApplicationCommandOptionType as OptionType,
  ApplicationCommandType,
  ApplicationIntegrationType,
} from 'discord.js';
import { NotOffered } from '../errors.js';
import { createAttachment, type NamedBytes } from '../messages.js';
import type { Channel, User } from '../model.js';
import { attachmentPayload, channelPayload, channelType, memberPayload, userPayload } from '../payloads.js';
import { bits, canSee, isInstalledIn, permissionsIn } from '../permissions.js';
import { isSubcommand, type Command, type Option } from '../schemas/command.js';
import { MAX_FILE_BYTES } from '../schemas/message.js';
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

export type OptionValue = string | number | boolean | User | Channel | NamedBytes;
export type OptionValues = Readonly<Record<string, OptionValue | undefined>>;

function isWithin(number: number, min = -Infinity, max = Infinity): boolean {
  return number >= min && number <= max;
}

/** Whether Discord's client would let this value be sent. */
export function isAcceptable(option: Option, value: OptionValue): boolean {
  if (option.choices?.length) return option.choices.some((choice) => choice.value === value);
  switch (option.type) {
    case OptionType.String:
      return (
        typeof value === 'string' && isWithin(value.length, option.min_length || 1, option.max_length ?? 6000)
      );
    case OptionType.Integer:
      return Number.isSafeInteger(value) && isWithin(Number(value), option.min_value, option.max_value);
    case OptionType.Boolean:
      return typeof value === 'boolean';
    case OptionType.User:
      return typeof value === 'object' && 'username' in value;
    case OptionType.Channel:
      return (
        typeof value === 'object' &&
        'kind' in value &&
        (option.channel_types?.includes(channelType(value)) ?? true)
      );
    case OptionType.Attachment:
      return typeof value === 'object' && 'bytes' in value && value.bytes.length <= MAX_FILE_BYTES;
    default:
      return false;
  }
}

/** The `data` of a command interaction or, when an option is `focused`, of an autocomplete one. */
export function commandData(
  world: World,
  user: User,
  channel: Channel,
  { path, command, steps, options }: Runnable,
  values: OptionValues,
  focused?: string,
): object {
  const missing = options.find(({ name, required }) => required && values[name] === undefined);
  if (missing && focused === undefined) throw new NotOffered(`/${path} requires ${missing.name}`);

  const resolved: Record<string, Record<string, object>> = {};
  const resolve = (table: string, id: string, payload: object): string => {
    (resolved[table] ??= {})[id] = payload;
    return id;
  };
  const wireValue = (value: OptionValue): string | number | boolean => {
    if (typeof value !== 'object') return value;
    if ('bytes' in value) {
      const upload = createAttachment(world, 'uploads', value);
      world.uploads.set(upload.id, upload);
      return resolve('attachments', upload.id, attachmentPayload(upload));
    }
    if ('kind' in value) {
      if (value.server !== channel.server || !canSee(value, user))
        throw new NotOffered(`${user.name} is not offered #${value.name}`);
      const permissions = String(bits(permissionsIn(value, user)));
      return resolve('channels', value.id, { ...channelPayload(world, value), permissions });
    }
    if (channel.server) resolve('members', value.id, memberPayload(value));
    return resolve('users', value.id, userPayload(value));
  };

  const given = Object.entries(values).flatMap(([name, value]): object[] => {
    if (value === undefined) return [];
    const option = options.find((option) => option.name === name);
    if (!option) throw new NotOffered(`/${path} has no option ${name}`);
    if (name === focused) {
      if (!option.autocomplete) throw new NotOffered(`/${path} does not autocomplete ${name}`);
      return [{ name, type: option.type, value, focused: true }];
    }
    if (!isAcceptable(option, value)) throw new NotOffered(`/${path} does not accept this value for ${name}`);
    return [{ name, type: option.type, value: wireValue(value) }];
  });

  const { id, name, type, guild_id } = command;
  const nested = steps.reduceRight((options, { name, type }) => [{ name, type, options }], given);
  return { id, name, type, guild_id, options: nested, ...(Object.keys(resolved).length > 0 && { resolved }) };
}
