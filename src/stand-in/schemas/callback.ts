import { ComponentType, InteractionResponseType, MessageFlags, TextInputStyle } from 'discord.js';
import { z } from 'zod';
import { choice } from './command.js';
import { areDistinct, customId, messageBody, text } from './message.js';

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

const field = z
  .object({
    type: z.literal(ComponentType.Label),
    label: text(1, 45),
    description: text(0, 100).optional(),
    component: textInput,
  })
  .transform(({ label, description, component }) => ({ ...component, label, description }));

const modal = z
  .object({
    custom_id: customId,
    title: text(1, 45),
    components: z
      .array(field)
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
