/** The routes that answer an interaction: its callback, then its webhook. */
import { InteractionResponseType as Callback, InteractionType } from 'discord.js';
import { DiscordError, invalidBody, parseBody } from '../errors.js';
import {
  createMessage,
  createPlaceholder,
  deleteMessage,
  editMessage,
  findMessage,
  type Draft,
} from '../messages.js';
import type { Channel, Interaction, Message, Outcome } from '../model.js';
import { messagePayload } from '../payloads.js';
import { callbackBody, type CallbackBody } from '../schemas/callback.js';
import type { World } from '../world.js';
import { draftOf, type Call, type Route } from './route.js';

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

const USER_INSTALL_FOLLOW_UPS = 5;

function liveInteraction(world: World, { params: [applicationId, token = ''] }: Call): Interaction {
  const interaction = world.interactions.get(token);
  if (!interaction || interaction.pending || applicationId !== world.bot.id)
    throw new DiscordError('unknownWebhook');
  if (world.settings.now() >= interaction.expiresAt) throw new DiscordError('expiredToken');
  return interaction;
}

/** A token reaches only the messages of its own interaction. */
function target(world: World, call: Call): [Channel, Message] {
  const { channel, originalId, followUpIds } = liveInteraction(world, call);
  const id = call.params[2] === '@original' ? originalId : call.params[2];
  return [channel, findMessage(channel, [originalId, ...followUpIds].includes(id) ? id : undefined)];
}

function followUp(world: World, call: Call): object {
  const { channel, cause, originalId, followUpIds } = liveInteraction(world, call);
  const draft = draftOf(call);
  const original = channel.messages.get(originalId ?? '');
  if (original?.loading) return messagePayload(world, editMessage(world, channel, original, draft));
  if (cause.owners[0] === undefined && followUpIds.length >= USER_INSTALL_FOLLOW_UPS) {
    throw new DiscordError('tooManyFollowUps');
  }
  const message = createMessage(world, channel, draft, cause);
  followUpIds.push(message.id);
  return messagePayload(world, message);
}

export const INTERACTION_ROUTES = {
  callback: { pattern: /^POST \/interactions\/(\d+)\/([^/]+)\/callback$/, isAnonymous: true, handle: answer },
  'follow-up': { pattern: /^POST \/webhooks\/(\d+)\/([^/]+)$/, isAnonymous: true, handle: followUp },
  'get-reply': {
    pattern: /^GET \/webhooks\/(\d+)\/([^/]+)\/messages\/(@original|\d+)$/,
    isAnonymous: true,
    handle: (world, call) => messagePayload(world, target(world, call)[1]),
  },
  'edit-reply': {
    pattern: /^PATCH \/webhooks\/(\d+)\/([^/]+)\/messages\/(@original|\d+)$/,
    isAnonymous: true,
    handle: (world, call) => messagePayload(world, editMessage(world, ...target(world, call), draftOf(call))),
  },
  'delete-reply': {
    pattern: /^DELETE \/webhooks\/(\d+)\/([^/]+)\/messages\/(@original|\d+)$/,
    isAnonymous: true,
    handle: (world, call) => void deleteMessage(world, target(world, call)[1]),
  },
} satisfies Record<string, Route>;
