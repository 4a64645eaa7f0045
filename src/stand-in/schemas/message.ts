/** Discord's limits on a message. */
import { ButtonStyle, ComponentType, MessageFlags } from 'discord.js';
import { z } from 'zod';

export function text(min: number, max: number): z.ZodString {
  return z.string().min(min).max(max);
}

export const customId = text(1, 100);

export function areDistinct(values: readonly unknown[]): boolean {
  const given = values.filter((value) => value !== undefined);
  return new Set(given).size === given.length;
}

export const MAX_FILES = 10;
export const MAX_FILE_BYTES = 10 * 1024 * 1024;

const ALLOWED_FLAGS =
  MessageFlags.Ephemeral | MessageFlags.SuppressEmbeds | MessageFlags.SuppressNotifications;

// Discord refuses look-alikes that are not emoji, such as a plain arrow.
const emoji = z
  .object({ id: z.string().nullish(), name: z.string().optional() })
  .refine(
    ({ id, name = '' }) => Boolean(id) || new RegExp('^\\p{RGI_Emoji}$', 'v').test(name),
    'not an emoji',
  );

const button = z
  .object({
    type: z.literal(ComponentType.Button),
    style: z.enum(ButtonStyle),
    label: text(1, 80).optional(),
    emoji: emoji.optional(),
    custom_id: customId.optional(),
    url: z
      .url({ protocol: /^(https?|discord)$/ })
      .max(512)
      .optional(),
    disabled: z.boolean().optional(),
  })
  .refine(({ label, emoji }) => label ?? emoji, 'a button needs a label or an emoji')
  .refine(
    ({ style, url, custom_id }) => (style === ButtonStyle.Link ? url && !custom_id : custom_id && !url),
    'a link button has a url, and any other a custom_id',
  );

const menuOption = z.object({
  label: text(1, 100),
  value: text(1, 100),
  description: text(0, 100).optional(),
  emoji: emoji.optional(),
  default: z.boolean().optional(),
});

const menu = z
  .object({
    type: z.literal(ComponentType.StringSelect),
    custom_id: customId,
    options: z.array(menuOption).min(1).max(25),
    placeholder: text(0, 150).optional(),
    min_values: z.int().min(0).max(25).default(1),
    max_values: z.int().min(1).max(25).default(1),
    disabled: z.boolean().optional(),
  })
  .refine(({ options }) => areDistinct(options.map(({ value }) => value)), 'option values must differ')
  .refine(
    ({ options, min_values, max_values }) => min_values <= max_values && max_values <= options.length,
    'min_values and max_values must fit the options',
  );

const memberPicker = z.object({
  type: z.literal(ComponentType.UserSelect),
  custom_id: customId,
  placeholder: text(0, 150).optional(),
  max_values: z.int().min(1).max(25).default(1),
  disabled: z.boolean().optional(),
});

const row = z
  .object({
    type: z.literal(ComponentType.ActionRow),
    components: z
      .array(z.discriminatedUnion('type', [button, menu, memberPicker]))
      .min(1)
      .max(5),
  })
  .refine(
    ({ components }) =>
      components.length === 1 || components.every(({ type }) => type === ComponentType.Button),
    'a menu takes a whole row',
  );

const rows = z
  .array(row)
  .max(5)
  .refine(
    (rows) => areDistinct(rows.flatMap(({ components }) => components.map(({ custom_id }) => custom_id))),
    'each custom_id must be unique in its message',
  );

const ids = z.array(z.string().regex(/^\d+$/)).max(100).nullish();

const allowedMentions = z
  .object({ parse: z.array(z.enum(['users', 'roles', 'everyone'])).nullish(), users: ids, roles: ids })
  .refine(
    (allowed) => !allowed.parse?.some((kind) => kind !== 'everyone' && allowed[kind]?.length),
    'a kind of mention is either parsed or listed',
  );

const attachment = z.object({
  id: z.coerce.string(),
  filename: text(1, 1024).optional(),
  description: text(0, 1024).nullish(),
});

export const messageBody = z.object({
  content: text(0, 2000).nullish(),
  embeds: z.tuple([], 'embeds are not modelled').nullish(),
  components: rows.nullish(),
  attachments: z.array(attachment).max(MAX_FILES).nullish(),
  allowed_mentions: allowedMentions.nullish(),
  flags: z
    .int()
    .refine((flags) => (flags & ~ALLOWED_FLAGS) === 0, 'a flag cannot be set, or is not modelled')
    .nullish(),
  nonce: z.union([text(0, 25), z.int()]).optional(),
  enforce_nonce: z.boolean().optional(),
});

export type Button = z.infer<typeof button>;
export type Menu = z.infer<typeof menu>;
export type MemberPicker = z.infer<typeof memberPicker>;
export type Row = z.infer<typeof row>;
export type AllowedMentions = z.infer<typeof allowedMentions>;
export type MessageBody = z.infer<typeof messageBody>;
