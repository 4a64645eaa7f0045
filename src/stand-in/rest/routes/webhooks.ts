import { DiscordError } from '../../errors.js';
import { createMessage, deleteMessage, editMessage, findMessage } from '../../messages.js';
import type { Channel, Interaction, Message } from '../../model.js';
import { messagePayload } from '../../payloads.js';
import type { World } from '../../world.js';
import { draftOf, type Call, type Route } from './route.js';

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

export const WEBHOOK_ROUTES = {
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
