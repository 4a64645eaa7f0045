/** The routes for channels, threads and their messages. */
import { ChannelType } from 'discord.js';
import { z } from 'zod';
import { archiveIfIdle, botDm, createThread, deleteChannel, setThreadState } from '../channels.js';
import { DiscordError, parseBody } from '../errors.js';
import { createMessage, deleteMessage, editMessage, findMessage } from '../messages.js';
import type { Channel, Message } from '../model.js';
import { channelPayload, messagePayload } from '../payloads.js';
import { canBotSee, canSee, requirePermission, sendPermission } from '../permissions.js';
import type { World } from '../world.js';
import { draftOf, type Call, type Route } from './route.js';

/** Discord says only "a few minutes". */
const NONCE_LIFE_MS = 3 * 60_000;

const dmBody = z.object({ recipient_id: z.string() });

const threadBody = z.object({
  name: z.string().trim().min(1).max(100),
  auto_archive_duration: z.literal([60, 1440, 4320, 10080]).default(4320),
  type: z.literal([ChannelType.PublicThread, ChannelType.PrivateThread]).default(ChannelType.PrivateThread),
});

/** The channel that the path names first, if the bot may view it. */
function visibleChannel(world: World, { params: [id = ''] }: Call): Channel {
  const channel = world.channels.get(id);
  if (!channel) throw new DiscordError('unknownChannel');
  if (!canBotSee(channel, world.bot)) throw new DiscordError('missingAccess');
  archiveIfIdle(world, channel);
  return channel;
}

/** The channel and message that the path names. A private message is reached only by its interaction's token. */
function visibleMessage(world: World, call: Call): [Channel, Message] {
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
  const { nonce, enforce_nonce } = draft.body;
  const earlier = enforce_nonce ? world.nonces.get(String(nonce)) : undefined;
  if (earlier && world.settings.now() - earlier.createdAt < NONCE_LIFE_MS)
    return messagePayload(world, earlier);
  const message = createMessage(world, channel, draft);
  if (nonce !== undefined) world.nonces.set(String(nonce), message);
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

/** A thread that is opened from a message is public, and takes the message's id. */
function startThread(world: World, call: Call): object {
  const [parent, message] = call.params[1] ? visibleMessage(world, call) : [visibleChannel(world, call)];
  const { name, type, auto_archive_duration: autoArchiveMinutes } = parseBody(threadBody, call.json);
  const isPrivate = !message && type === ChannelType.PrivateThread;
  if (parent.kind !== 'text') throw new DiscordError('wrongChannelType');
  requirePermission(parent, isPrivate ? 'CreatePrivateThreads' : 'CreatePublicThreads');
  const id = message?.id ?? world.nextId();
  if (world.channels.has(id)) throw new DiscordError('threadExists');
  const kind = isPrivate ? 'private-thread' : 'thread';
  const { id: ownerId } = world.bot;
  const details = { id, kind, name, autoArchiveMinutes, ownerId, members: new Set([ownerId]) } as const;
  return channelPayload(world, createThread(world, parent, details));
}

function unarchivedThread(world: World, call: Call): Channel {
  const thread = visibleChannel(world, call);
  if (!thread.parent) throw new DiscordError('wrongChannelType');
  if (thread.archived) throw new DiscordError('threadArchived');
  return thread;
}

/** An archived thread takes a change only together with being opened again. */
function editThread(world: World, call: Call): object {
  const shape = z.strictObject({ archived: z.boolean(), name: z.string().min(1).max(100).optional() });
  const { archived, name } = parseBody(shape, call.json);
  const thread = archived ? unarchivedThread(world, call) : visibleChannel(world, call);
  if (thread.ownerId !== world.bot.id || thread.locked) requirePermission(thread, 'ManageThreads');
  thread.name = name ?? thread.name;
  setThreadState(world, thread, archived ? 'archived' : 'open');
  return channelPayload(world, thread);
}

function addMember(world: World, call: Call): undefined {
  const thread = unarchivedThread(world, call);
  requirePermission(thread, 'SendMessagesInThreads');
  const user = world.users.get(call.params[1] ?? '');
  if (!user) throw new DiscordError('unknownMember');
  if (!canSee(thread.parent ?? thread, user)) throw new DiscordError('missingAccess');
  thread.members.add(user.id);
  world.events.emit('channel', thread);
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
  'get-channel': {
    pattern: /^GET \/channels\/(\d+)$/,
    handle: (world, call) => channelPayload(world, visibleChannel(world, call)),
  },
  'delete-channel': { pattern: /^DELETE \/channels\/(\d+)$/, handle: removeChannel },
  'open-dm': { pattern: /^POST \/users\/@me\/channels$/, handle: openDm },
  'start-thread': { pattern: /^POST \/channels\/(\d+)\/threads$/, handle: startThread },
  'start-message-thread': {
    pattern: /^POST \/channels\/(\d+)\/messages\/(\d+)\/threads$/,
    handle: startThread,
  },
  'archive-thread': { pattern: /^PATCH \/channels\/(\d+)$/, handle: editThread },
  'add-thread-member': { pattern: /^PUT \/channels\/(\d+)\/thread-members\/(\d+)$/, handle: addMember },
} satisfies Record<string, Route>;
