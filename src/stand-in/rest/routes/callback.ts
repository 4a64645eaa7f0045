import { InteractionResponseType as Callback, InteractionType } from 'discord.js';
import { DiscordError, invalidBody, parseBody } from '../../errors.js';
import { createMessage, createPlaceholder, editMessage, findMessage, type Draft } from '../../messages.js';
import type { Interaction, Outcome } from '../../model.js';
import { messagePayload } from '../../payloads.js';
import { callbackBody, type CallbackBody } from '../../schemas/callback.js';
import type { World } from '../../world.js';
import type { Call, Route } from './route.js';

function isAllowed(type: CallbackBody['type'], { cause, pending }: Interaction): boolean {
  const isAutocomplete = cause.type === InteractionType.ApplicationCommandAutocomplete;
  switch (type) {
    case Callback.ApplicationCommandAutocompleteResult:
      return isAutocomplete;
    case Callback.ChannelMessageWithSource:
    case Callback.DeferredChannelMessageWithSource:
      return !isAutocomplete;
    case Callback.UpdateMessage:
    case Callback.DeferredMessageUpdate:
      return pending?.source !== undefined;
    case Callback.Modal:
      return !isAutocomplete && cause.type !== InteractionType.ModalSubmit;
  }
}

function apply(
  world: World,
  interaction: Interaction,
  callback: CallbackBody,
  files: Draft['files'],
): Outcome {
  const { channel, cause } = interaction;
  const source = interaction.pending?.source;
  switch (callback.type) {
    case Callback.ChannelMessageWithSource:
      return { kind: 'reply', message: createMessage(world, channel, { body: callback.data, files }, cause) };
    case Callback.DeferredChannelMessageWithSource:
      return {
        kind: 'deferred-reply',
        message: createPlaceholder(world, channel, callback.data?.flags ?? 0, cause),
      };
    case Callback.UpdateMessage: {
      const before = findMessage(channel, source?.id);
      return { kind: 'update', message: editMessage(world, channel, before, { body: callback.data, files }) };
    }
    case Callback.DeferredMessageUpdate:
      return { kind: 'deferred-update', message: channel.messages.get(source?.id ?? '') ?? source };
    case Callback.ApplicationCommandAutocompleteResult:
      return { kind: 'choices', choices: callback.data.choices };
    case Callback.Modal:
      return { kind: 'modal', modal: { ...callback.data, source } };
  }
}

function answer(world: World, { params: [id, token = ''], query, json, files }: Call): object | undefined {
  const interaction = world.interactions.get(token);
  if (!interaction || interaction.cause.id !== id) throw new DiscordError('unknownInteraction');
  if (!interaction.pending) throw new DiscordError('alreadyAcknowledged');
  const callback = parseBody(callbackBody, json);
  if (!isAllowed(callback.type, interaction)) {
    throw invalidBody(
      `type: ${Callback[callback.type]} cannot answer ${InteractionType[interaction.cause.type]}`,
    );
  }
  const outcome = apply(world, interaction, callback, files);
  const { message, kind } = outcome;
  interaction.originalId = message?.id;
  interaction.pending.settle({ ...outcome, callbackType: callback.type });

  if (query.get('with_response') !== 'true') return undefined;
  const isShown = message && kind !== 'deferred-update';
  return {
    interaction: {
      id,
      type: interaction.cause.type,
      response_message_id: message?.id,
      response_message_loading: message?.loading,
      response_message_ephemeral: message && message.privateTo !== undefined,
    },
    resource: { type: callback.type, message: isShown ? messagePayload(world, message) : undefined },
  };
}

export const CALLBACK_ROUTES = {
  callback: { pattern: /^POST \/interactions\/(\d+)\/([^/]+)\/callback$/, isAnonymous: true, handle: answer },
} satisfies Record<string, Route>;
