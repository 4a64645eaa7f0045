import {
  ApplicationCommandOptionType as OptionType,
  ApplicationCommandType,
  ApplicationIntegrationType as Install,
  ChannelType,
  InteractionContextType as Where,
  Locale,
  PermissionFlagsBits,
  type APIApplicationCommandOption,
  type LocalizationMap,
  type RESTPostAPIChatInputApplicationCommandsJSONBody,
} from 'discord.js';
import { FALLBACK_LANGUAGE, languageOf, translator, type Translate } from '../language/translate.js';
import type { Command, Option } from './command.js';

export type Definition = RESTPostAPIChatInputApplicationCommandsJSONBody;

/** How far the commands go: one server, every server and the bot's DM, or wherever users are. */
export type Audience = 'guild' | 'servers' | 'users';

const ADMIN_COMMAND = 'mraha-admin';

const OPTION_TYPES = {
  string: OptionType.String,
  integer: OptionType.Integer,
  boolean: OptionType.Boolean,
  user: OptionType.User,
  channel: OptionType.Channel,
  attachment: OptionType.Attachment,
} as const;

/** A language that Discord has no locale for is reached through `/mraha me language` alone. */
function inEachLocale(word: (t: Translate) => string): LocalizationMap {
  const locales = Object.values(Locale).filter((locale) => languageOf(locale) !== FALLBACK_LANGUAGE);
  return Object.fromEntries(locales.map((locale) => [locale, word(translator(locale))]));
}

function described(key: string): { description: string; description_localizations: LocalizationMap } {
  return {
    description: translator(FALLBACK_LANGUAGE)(key),
    description_localizations: inEachLocale((t) => t(key)),
  };
}

function optionDefinition(option: Option): APIApplicationCommandOption {
  const { name, required, autocomplete, maxLength, label = (value, t) => t(`${name}-${value}`) } = option;
  const choices = option.choices?.map((value) => ({
    value,
    name: label(value, translator(FALLBACK_LANGUAGE)),
    name_localizations: inEachLocale((t) => label(value, t)),
  }));
  return {
    type: OPTION_TYPES[option.type],
    name,
    ...described(option.description ?? `option-${name}`),
    required,
    autocomplete,
    max_length: maxLength,
    channel_types:
      option.type === 'channel' ? [ChannelType.GuildText, ChannelType.GuildAnnouncement] : undefined,
    choices,
  } as APIApplicationCommandOption;
}

/** The subcommands and groups directly under a path. */
function branches(commands: readonly Command[], path: string): APIApplicationCommandOption[] {
  const below = commands.filter((command) => command.path.startsWith(`${path} `));
  const names = new Set(below.map((command) => command.path.slice(path.length + 1).split(' ')[0]!));
  return [...names].map((name) => {
    const command = below.find((candidate) => candidate.path === `${path} ${name}`);
    return {
      type: command ? OptionType.Subcommand : OptionType.SubcommandGroup,
      name,
      ...described(`command ${path} ${name}`.replaceAll(' ', '-')),
      options: command ? command.options?.map(optionDefinition) : branches(below, `${path} ${name}`),
    } as APIApplicationCommandOption;
  });
}

export function definitionsOf(commands: readonly Command[], audience: Audience): Definition[] {
  const names = new Set(commands.map((command) => command.path.split(' ')[0]!));
  return [...names].map((name) => {
    const forAdmins = name === ADMIN_COMMAND;
    const forUsers = audience === 'users' && !forAdmins;
    return {
      type: ApplicationCommandType.ChatInput,
      name,
      ...described(`command-${name}`),
      options: branches(commands, name),
      ...(forAdmins && { default_member_permissions: String(PermissionFlagsBits.ManageGuild) }),
      ...(audience !== 'guild' && {
        integration_types: [Install.GuildInstall, ...(forUsers ? [Install.UserInstall] : [])],
        contexts: [
          Where.Guild,
          ...(forAdmins ? [] : [Where.BotDM]),
          ...(forUsers ? [Where.PrivateChannel] : []),
        ],
      }),
    };
  });
}
