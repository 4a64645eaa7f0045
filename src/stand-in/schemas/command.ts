import {
  ApplicationCommandOptionType as OptionType,
  ApplicationCommandType,
  ApplicationIntegrationType,
  ChannelType,
  InteractionContextType,
  Locale,
} from 'discord.js';
import { z } from 'zod';
import { areDistinct, text } from './message.js';

type Translations = Partial<Record<string, string | null>> | null | undefined;

function translations(schema: z.ZodString): z.ZodType<Translations> {
  return z.partialRecord(z.enum(Locale), schema.nullable()).nullish();
}

const name = z
  .string()
  .regex(/^[-_'\p{L}\p{N}\p{sc=Deva}\p{sc=Thai}]{1,32}$/u)
  .refine((name) => name === name.toLowerCase(), 'a name is in lower case');

const naming = {
  name,
  name_localizations: translations(name),
  description: text(1, 100),
  description_localizations: translations(text(1, 100)),
};

export const choice = z.object({
  name: text(1, 100),
  name_localizations: translations(text(1, 100)),
  value: z.union([text(0, 100), z.number()]),
});

const leaf = z.object({
  ...naming,
  type: z.enum(OptionType),
  required: z.boolean().optional(),
  choices: z.array(choice).max(25).optional(),
  autocomplete: z.boolean().optional(),
  channel_types: z.array(z.enum(ChannelType)).optional(),
  min_value: z.number().optional(),
  max_value: z.number().optional(),
  min_length: z.int().min(0).max(6000).optional(),
  max_length: z.int().min(1).max(6000).optional(),
});

export type Choice = z.infer<typeof choice>;

export interface Option extends z.infer<typeof leaf> {
  options?: Option[];
}

export function isSubcommand({ type }: Option): boolean {
  return type === OptionType.Subcommand || type === OptionType.SubcommandGroup;
}

function isWellNested({ type, options = [] }: Option): boolean {
  if (type === OptionType.SubcommandGroup)
    return options.every((inner) => inner.type === OptionType.Subcommand);
  return type === OptionType.Subcommand ? !options.some(isSubcommand) : options.length === 0;
}

function choicesFitType({ type, choices = [] }: Option): boolean {
  return choices.every(({ value }) => (typeof value === 'string') === (type === OptionType.String));
}

const option: z.ZodType<Option> = leaf
  .extend({ options: z.lazy(() => options).optional() })
  .refine(isWellNested, 'a group holds subcommands, and a subcommand plain options')
  .refine(choicesFitType, "a choice's value has the type of its option")
  .refine(({ autocomplete, choices }) => !(autocomplete && choices?.length), 'autocomplete excludes choices');

const options = z
  .array(option)
  .max(25)
  .refine((list) => areDistinct(list.map(({ name }) => name)), 'option names must differ')
  .refine((list) => list.every(isSubcommand) || !list.some(isSubcommand), 'subcommands exclude other options')
  .refine(
    (list) => list.every(({ required }, index) => !required || index === 0 || list[index - 1]?.required),
    'required options come first',
  );

function longest(original: string, translated: Translations): number {
  return Math.max(original.length, ...Object.values(translated ?? {}).map((text) => text?.length ?? 0));
}

function characters(part: Omit<Option, 'type'>): number {
  return [
    longest(part.name, part.name_localizations),
    longest(part.description, part.description_localizations),
    ...(part.choices ?? []).map((one) => longest(one.name, one.name_localizations) + `${one.value}`.length),
    ...(part.options ?? []).map(characters),
  ].reduce((total, length) => total + length);
}

export const commandBody = z
  .object({
    ...naming,
    type: z
      .literal([ApplicationCommandType.ChatInput, ApplicationCommandType.PrimaryEntryPoint])
      .default(ApplicationCommandType.ChatInput),
    handler: z.literal([1, 2]).optional(),
    options: options.optional(),
    default_member_permissions: z.string().regex(/^\d+$/).nullable().default(null),
    integration_types: z.array(z.enum(ApplicationIntegrationType)).min(1).optional(),
    contexts: z.array(z.enum(InteractionContextType)).min(1).nullable().default(null),
    nsfw: z.boolean().default(false),
  })
  .refine((command) => characters(command) <= 8000, 'a command holds 8000 characters');

export const commandList = z
  .array(commandBody)
  .max(100)
  .refine(
    (list) => areDistinct(list.map(({ type, name }) => `${type} ${name}`)),
    'command names must differ',
  );

export type Definition = z.infer<typeof commandBody>;

/** A command as Discord holds it. */
export interface Command extends Definition {
  id: string;
  application_id: string;
  guild_id?: string;
  version: string;
}
