import { z } from 'zod';
import { DiscordError, invalidBody, parseBody } from '../errors.js';
import { createMessage, deleteMessage, editMessage, findMessage } from '../messages.js';
import type { Channel, Message } from '../model.js';
import { channelPayload, messagePayload } from '../payloads.js';
import { isBotPresent, requirePermission, sendPermission } from '../permissions.js';
import { botDm, createThread } from '../places.js';
import { text } from '../schemas/text.js';
import type { World } from '../world.js';
import { draftOf, type Call, type Route } from './route.js';

/** Discord says only "a few minutes". */
const NONCE_LIFE_MS = 3 * 60_000;

const threadBody = z.object({ name: text(1, 100) });
const dmBody = z.object({ recipient_id: z.string() });

function visibleChannel(world: World, { params: [id = ''] }: Call): Channel {
  const channel = world.channels.get(id);
  if (!channel) throw new DiscordError('unknownChannel');
  if (!isBotPresent(channel)) throw new DiscordError('missingAccess');
  requirePermission(channel, 'ViewChannel');
  return channel;
}

function target(world: World, call: Call): [Channel, Message] {
  const channel = visibleChannel(world, call);
  const message = findMessage(channel, call.params[1]);
  if (message.privateTo) throw new DiscordError('unknownMessage');
  return [channel, message];
}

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
  const [channel, message] = target(world, call);
  requirePermission(channel, 'ReadMessageHistory');
  return messagePayload(world, message);
}

function startThread(world: World, call: Call): object {
  const channel = visibleChannel(world, call);
  if (channel.kind !== 'text') throw new DiscordError('wrongChannelType');
  requirePermission(channel, 'CreatePublicThreads');
  return channelPayload(world, createThread(world, channel, parseBody(threadBody, call.json).name));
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
    handle: (world, call) => messagePayload(world, editMessage(world, ...target(world, call), draftOf(call))),
  },
  delete: {
    pattern: /^DELETE \/channels\/(\d+)\/messages\/(\d+)$/,
    handle: (world, call) => void deleteMessage(world, target(world, call)[1]),
  },
  'get-message': { pattern: /^GET \/channels\/(\d+)\/messages\/(\d+)$/, handle: getMessage },
  'get-channel': {
    pattern: /^GET \/channels\/(\d+)$/,
    handle: (world, call) => channelPayload(world, visibleChannel(world, call)),
  },
  'start-thread': { pattern: /^POST \/channels\/(\d+)\/threads$/, handle: startThread },
  'open-dm': { pattern: /^POST \/users\/@me\/channels$/, handle: openDm },
} satisfies Record<string, Route>;
