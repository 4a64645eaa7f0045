/** Servers, users, channels and threads: making and changing them, and telling the bot. */
import type { PermissionsString } from 'discord.js';
import type { Channel, Server, User } from './model.js';
import { channelType, gatewayChannelPayload, serverPayload } from './payloads.js';
import { canBotSee, USUAL_PERMISSIONS } from './permissions.js';
import { dispatch, lastingId, type World } from './world.js';

type ChannelDetails = Pick<Channel, 'name'> & Partial<Channel>;

/** Tells the bot of a change to a channel in a server that it has joined, or to a thread that it can see. */
export function announceChannel(
  world: World,
  channel: Channel,
  change: 'CREATE' | 'UPDATE' | 'DELETE',
): void {
  world.events.emit('channel', channel);
  const { id, server, parent } = channel;
  if (!server?.botJoined || (parent && !canBotSee(channel, world.bot))) return;
  const payload =
    parent && change === 'DELETE'
      ? { id, guild_id: server.id, parent_id: parent.id, type: channelType(channel) }
      : gatewayChannelPayload(world, channel);
  dispatch(world, `${parent ? 'THREAD' : 'CHANNEL'}_${change}`, payload, server);
}

function createChannel(world: World, details: ChannelDetails): Channel {
  const channel: Channel = {
    id: details.id ?? lastingId('channel', world.channelsMade++),
    kind: 'text',
    recipients: [],
    messages: new Map(),
    botPermissions: USUAL_PERMISSIONS,
    hiddenFrom: new Set(),
    members: new Set(),
    activeAt: world.settings.now(),
    archived: false,
    locked: false,
    ...details,
  };
  world.channels.set(channel.id, channel);
  channel.server?.channels.add(channel);
  announceChannel(world, channel, 'CREATE');
  return channel;
}

export function botDm(world: World, user: User): Channel {
  const channel =
    world.botDms.get(user.id) ??
    createChannel(world, { kind: 'bot-dm', name: user.name, recipients: [user] });
  world.botDms.set(user.id, channel);
  return channel;
}

export function threadsOf(channel: Channel): Channel[] {
  return [...(channel.server?.channels ?? [])].filter(({ parent }) => parent === channel);
}

export function deleteChannel(world: World, channel: Channel): void {
  for (const gone of [channel, ...threadsOf(channel)]) {
    world.channels.delete(gone.id);
    gone.server?.channels.delete(gone);
    gone.messages.clear();
  }
  // Nothing in Discord's docs promises a THREAD_DELETE for each of the threads.
  announceChannel(world, channel, 'DELETE');
}

export function createThread(world: World, parent: Channel, details: ChannelDetails): Channel {
  return createChannel(world, { kind: 'thread', ...details, parent, server: parent.server });
}

export function setThreadState(world: World, thread: Channel, state: 'open' | 'archived' | 'locked'): void {
  thread.archived = state !== 'open';
  thread.locked = state === 'locked';
  thread.activeAt = world.settings.now();
  announceChannel(world, thread, 'UPDATE');
}

/** Called wherever a thread is used, because a test's clock jumps and no timer could follow it. */
export function archiveIfIdle(world: World, channel: Channel): void {
  const { archived, activeAt, autoArchiveMinutes = Infinity } = channel;
  if (!archived && world.settings.now() - activeAt > autoArchiveMinutes * 60_000) {
    setThreadState(world, channel, 'archived');
  }
}

const idsOf = (users: readonly User[]): Set<string> => new Set(users.map(({ id }) => id));

/** Fills the stand-in with people and places, before or after the bot connects. */
export interface Places {
  /** `permissions` are added to the usual ones. */
  addUser(name: string, details?: Partial<Omit<User, 'id' | 'name'>>): User;
  /** With `botJoined: false`, the app is there only through users who installed it, or `commandsInstalled`. */
  addServer(details?: Partial<Pick<Server, 'name' | 'locale' | 'botJoined' | 'commandsInstalled'>>): Server;
  addChannel(server: Server, name?: string, details?: { hiddenFrom?: readonly User[] }): Channel;
  addThread(parent: Channel, name?: string, details?: Partial<Channel>): Channel;
  /** Only its members see it. The bot can post there only if it is one of them. */
  addPrivateThread(parent: Channel, members: readonly User[], name?: string): Channel;
  /** A post in a new forum. */
  addForumPost(server: Server, name?: string): Channel;
  botDm(user: User): Channel;
  addFriendsDm(...friends: [User, User]): Channel;
}

export function createPlaces(world: World): Places {
  return {
    addUser(name, details = {}) {
      const permissions: PermissionsString[] = [...USUAL_PERMISSIONS, ...(details.permissions ?? [])];
      const id = lastingId('user', world.users.size);
      const username = name.toLowerCase().replaceAll(' ', '');
      const user = {
        id,
        name,
        username,
        locale: 'en-US',
        bot: false,
        installed: true,
        ...details,
        permissions,
      };
      world.users.set(id, user);
      return user;
    },
    addServer({ name = 'Server', locale = 'en-US', botJoined = true, commandsInstalled = false } = {}) {
      const id = lastingId('server', world.servers.size);
      const server: Server = {
        id,
        name,
        locale,
        botJoined,
        commandsInstalled,
        available: true,
        channels: new Set(),
      };
      world.servers.set(id, server);
      if (botJoined) dispatch(world, 'GUILD_CREATE', serverPayload(world, server), server);
      return server;
    },
    addChannel: (server, name = 'general', { hiddenFrom = [] } = {}) =>
      createChannel(world, { name, server, hiddenFrom: idsOf(hiddenFrom) }),
    addThread: (parent, name = 'thread', details) => createThread(world, parent, { ...details, name }),
    addPrivateThread: (parent, members, name = 'private') =>
      createThread(world, parent, { kind: 'private-thread', name, members: idsOf(members) }),
    addForumPost: (server, name = 'post') =>
      createThread(world, createChannel(world, { kind: 'forum', name: 'forum', server }), { name }),
    botDm: (user) => botDm(world, user),
    addFriendsDm: (...recipients) =>
      createChannel(world, { kind: 'friends-dm', name: 'friends', recipients }),
  };
}
