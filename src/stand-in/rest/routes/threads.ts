import { ChannelType } from 'discord.js';
import { z } from 'zod';
import { DiscordError, parseBody } from '../../errors.js';
import type { Channel } from '../../model.js';
import { channelPayload } from '../../payloads.js';
import { canSee, requirePermission } from '../../permissions.js';
import { text } from '../../schemas/text.js';
import { archiveIfIdle, createThread, setThreadState, type ThreadDetails } from '../../threads.js';
import type { World } from '../../world.js';
import { visibleChannel, visibleMessage, type Call, type Route } from './route.js';

const name = z.string().trim().pipe(text(1, 100));
const duration = z.literal([60, 1440, 4320, 10080]);

const threadBody = z.object({
  name,
  auto_archive_duration: duration.default(4320),
  type: z
    .literal([ChannelType.AnnouncementThread, ChannelType.PublicThread, ChannelType.PrivateThread])
    .default(ChannelType.PrivateThread),
});

const changesBody = z
  .object({ name, auto_archive_duration: duration, archived: z.boolean(), locked: z.boolean() })
  .partial();

function open(world: World, parent: Channel, details: ThreadDetails & Pick<Channel, 'id' | 'kind'>): object {
  const isPrivate = details.kind === 'private-thread';
  if (parent.kind !== 'text' && (parent.kind !== 'announcement' || isPrivate)) {
    throw new DiscordError('wrongChannelType');
  }
  requirePermission(parent, isPrivate ? 'CreatePrivateThreads' : 'CreatePublicThreads');
  if (world.channels.has(details.id)) throw new DiscordError('threadExists');
  const threads = [...(parent.server?.channels ?? [])].filter((channel) => channel.parent);
  for (const thread of threads) archiveIfIdle(world, thread);
  if (threads.filter(({ archived }) => !archived).length >= world.settings.maxActiveThreads) {
    throw new DiscordError('tooManyThreads');
  }
  const { id: ownerId } = world.bot;
  return channelPayload(
    world,
    createThread(world, parent, { ...details, ownerId, members: new Set([ownerId]) }),
  );
}

function startFromMessage(world: World, call: Call): object {
  const [parent, { id }] = visibleMessage(world, call);
  const { name, auto_archive_duration: autoArchiveMinutes } = parseBody(threadBody, call.json);
  return open(world, parent, { id, kind: 'thread', name, autoArchiveMinutes });
}

function start(world: World, call: Call): object {
  const parent = visibleChannel(world, call);
  const { name, type, auto_archive_duration: autoArchiveMinutes } = parseBody(threadBody, call.json);
  const kind = type === ChannelType.PrivateThread ? 'private-thread' : 'thread';
  return open(world, parent, { id: world.nextId(), kind, name, autoArchiveMinutes });
}

function visibleThread(world: World, call: Call): Channel {
  const thread = visibleChannel(world, call);
  if (!thread.parent) throw new DiscordError('wrongChannelType');
  return thread;
}

function edit(world: World, call: Call): object {
  const thread = visibleThread(world, call);
  const {
    archived = thread.archived,
    locked = thread.locked,
    ...changes
  } = parseBody(changesBody, call.json);
  if (thread.archived && archived) throw new DiscordError('threadArchived');
  const needsOwner = archived || Object.keys(changes).length > 0;
  if (locked || thread.locked || (needsOwner && thread.ownerId !== world.bot.id)) {
    requirePermission(thread, 'ManageThreads');
  }
  thread.name = changes.name ?? thread.name;
  thread.autoArchiveMinutes = changes.auto_archive_duration ?? thread.autoArchiveMinutes;
  setThreadState(world, thread, locked ? 'locked' : archived ? 'archived' : 'open');
  return channelPayload(world, thread);
}

function memberIdOf(world: World, { params: [, id = ''] }: Call): string {
  return id === '@me' ? world.bot.id : id;
}

function addMember(world: World, call: Call): undefined {
  const thread = visibleThread(world, call);
  requirePermission(thread, 'SendMessagesInThreads');
  if (thread.archived) throw new DiscordError('threadArchived');
  const user = world.users.get(memberIdOf(world, call));
  if (!user) throw new DiscordError('unknownMember');
  if (user !== world.bot && !canSee(thread.parent ?? thread, user)) throw new DiscordError('missingAccess');
  thread.members.add(user.id);
  world.events.emit('channel', thread);
}

function getMember(world: World, call: Call): object {
  const { id, members, activeAt } = visibleThread(world, call);
  const user_id = memberIdOf(world, call);
  if (!members.has(user_id)) throw new DiscordError('unknownMember');
  return { id, user_id, join_timestamp: new Date(activeAt).toISOString(), flags: 0 };
}

export const THREAD_ROUTES = {
  'start-message-thread': {
    pattern: /^POST \/channels\/(\d+)\/messages\/(\d+)\/threads$/,
    handle: startFromMessage,
  },
  'start-thread': { pattern: /^POST \/channels\/(\d+)\/threads$/, handle: start },
  'edit-thread': { pattern: /^PATCH \/channels\/(\d+)$/, handle: edit },
  'add-thread-member': { pattern: /^PUT \/channels\/(\d+)\/thread-members\/(@me|\d+)$/, handle: addMember },
  'get-thread-member': { pattern: /^GET \/channels\/(\d+)\/thread-members\/(@me|\d+)$/, handle: getMember },
} satisfies Record<string, Route>;
