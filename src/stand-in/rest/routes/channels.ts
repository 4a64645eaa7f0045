import { z } from 'zod';
import { botDm, deleteChannel } from '../../channels.js';
import { DiscordError, invalidBody, parseBody } from '../../errors.js';
import { createMessage, deleteMessage, editMessage } from '../../messages.js';
import { channelPayload, messagePayload } from '../../payloads.js';
import { requirePermission, sendPermission } from '../../permissions.js';
import type { World } from '../../world.js';
import { draftOf, visibleChannel, visibleMessage, type Call, type Route } from './route.js';

/** Discord says only "a few minutes". */
const NONCE_LIFE_MS = 3 * 60_000;

const dmBody = z.object({ recipient_id: z.string() });

function post(world: World, call: Call): object {
  const channel = visibleChannel(world, call);
  if (channel.kind === 'forum') throw new DiscordError('notTextChannel');
  requirePermission(channel, sendPermission(channel));
  const draft = draftOf(call);
  const { nonce, enforce_nonce, message_reference: reference } = draft.body;
  if (reference) requirePermission(channel, 'ReadMessageHistory');
  if (reference?.fail_if_not_exists && !channel.messages.has(reference.message_id)) {
    throw invalidBody('message_reference: unknown message');
  }
  const earlier = enforce_nonce ? world.nonces.get(String(nonce)) : undefined;
  if (earlier && world.settings.now() - earlier.createdAt < NONCE_LIFE_MS)
    return messagePayload(world, earlier);
  const message = createMessage(world, channel, draft);
  if (nonce !== undefined) world.nonces.set(String(nonce), message);
  return messagePayload(world, message);
}

function getMessage(world: World, call: Call): object {
  const [channel, message] = visibleMessage(world, call);
  requirePermission(channel, 'ReadMessageHistory');
  return messagePayload(world, message);
}

function removeChannel(world: World, call: Call): object {
  const channel = visibleChannel(world, call);
  // Having opened a thread does not give the right to delete it.
  requirePermission(channel, channel.parent ? 'ManageThreads' : 'ManageChannels');
  deleteChannel(world, channel);
  return channelPayload(world, channel);
}

function openDm(world: World, { json }: Call): object {
  const user = world.users.get(parseBody(dmBody, json).recipient_id);
  if (!user) throw new DiscordError('unknownUser');
  return channelPayload(world, botDm(world, user));
}

export const CHANNEL_ROUTES = {
  post: { pattern: /^POST \/channels\/(\d+)\/messages$/, handle: post },
  edit: {
    pattern: /^PATCH \/channels\/(\d+)\/messages\/(\d+)$/,
    handle: (world, call) =>
      messagePayload(world, editMessage(world, ...visibleMessage(world, call), draftOf(call))),
  },
  delete: {
    pattern: /^DELETE \/channels\/(\d+)\/messages\/(\d+)$/,
    handle: (world, call) => void deleteMessage(world, visibleMessage(world, call)[1]),
  },
  'get-message': { pattern: /^GET \/channels\/(\d+)\/messages\/(\d+)$/, handle: getMessage },
  'get-channel': {
    pattern: /^GET \/channels\/(\d+)$/,
    handle: (world, call) => channelPayload(world, visibleChannel(world, call)),
  },
  'delete-channel': { pattern: /^DELETE \/channels\/(\d+)$/, handle: removeChannel },
  'open-dm': { pattern: /^POST \/users\/@me\/channels$/, handle: openDm },
} satisfies Record<string, Route>;
