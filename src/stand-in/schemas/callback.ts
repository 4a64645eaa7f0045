import { ComponentType, InteractionResponseType, MessageFlags, TextInputStyle } from 'discord.js';
import { z } from 'zod';
import { choice } from './command.js';
import { messageBody } from './message.js';
import { areDistinct, customId, text } from './text.js';

const textInput = z.object({
  type: z.literal(ComponentType.TextInput),
  custom_id: customId,
  style: z.enum(TextInputStyle),
  min_length: z.int().min(0).max(4000).default(0),
  max_length: z.int().min(1).max(4000).default(4000),
  required: z.boolean().default(true),
  value: text(0, 4000).optional(),
  placeholder: text(0, 100).optional(),
});

const label = text(1, 45);

// Discord has two layouts for a text input. Both are read as one flat field.
const labelledField = z
  .object({
    type: z.literal(ComponentType.Label),
    label,
    description: text(0, 100).optional(),
    component: textInput,
  })
  .transform(({ type, label, description, component }) => ({
    ...component,
    label,
    description,
    wrapper: type,
  }));

const rowField = z
  .object({ type: z.literal(ComponentType.ActionRow), components: z.tuple([textInput.extend({ label })]) })
  .transform(({ type, components: [input] }) => ({ ...input, description: undefined, wrapper: type }));

const modal = z
  .object({
    custom_id: customId,
    title: text(1, 45),
    components: z
      .array(z.discriminatedUnion('type', [labelledField, rowField]))
      .min(1)
      .max(5)
      .refine(
        (fields) => areDistinct(fields.map((field) => field.custom_id)),
        'each custom_id must be unique',
      ),
  })
  .transform(({ custom_id, title, components }) => ({ custom_id, title, fields: components }));

const deferral = z.object({ flags: z.literal([0, MessageFlags.Ephemeral]).nullish() });

export const callbackBody = z.discriminatedUnion('type', [
  z.object({ type: z.literal(InteractionResponseType.ChannelMessageWithSource), data: messageBody }),
  z.object({
    type: z.literal(InteractionResponseType.DeferredChannelMessageWithSource),
    data: deferral.nullish(),
  }),
  z.object({ type: z.literal(InteractionResponseType.DeferredMessageUpdate) }),
  z.object({ type: z.literal(InteractionResponseType.UpdateMessage), data: messageBody }),
  z.object({
    type: z.literal(InteractionResponseType.ApplicationCommandAutocompleteResult),
    data: z.object({ choices: z.array(choice).max(25) }),
  }),
  z.object({ type: z.literal(InteractionResponseType.Modal), data: modal }),
]);

export type Modal = z.infer<typeof modal>;
export type CallbackBody = z.infer<typeof callbackBody>;
