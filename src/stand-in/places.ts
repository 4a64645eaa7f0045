import type { PermissionsString } from 'discord.js';
import type { Channel, Server, User } from './model.js';
import { channelPayload, serverPayload } from './payloads.js';
import { USUAL_PERMISSIONS } from './permissions.js';
import { lastingId } from './snowflakes.js';
import { dispatch, type World } from './world.js';

/** Fills the stand-in with people and places, before or after the bot connects. */
export interface Places {
  /** `permissions` are added to the usual ones. */
  addUser(name: string, details?: Partial<Omit<User, 'id' | 'name'>>): User;
  /** With `botJoined: false`, the app is there only through users who installed it. */
  addServer(details?: Partial<Pick<Server, 'name' | 'locale' | 'botJoined'>>): Server;
  addChannel(server: Server, name?: string): Channel;
  addThread(parent: Channel, name?: string): Channel;
  /** A post in a new forum. */
  addForumPost(server: Server, name?: string): Channel;
  botDm(user: User): Channel;
  addFriendsDm(...friends: [User, User]): Channel;
}

type ChannelDetails = Pick<Channel, 'kind' | 'name'> &
  Partial<Pick<Channel, 'server' | 'parent' | 'recipients'>>;

/** Tells the bot of a change to a channel, if it is in that server. */
export function announceChannel(
  world: World,
  channel: Channel,
  change: 'CREATE' | 'UPDATE' | 'DELETE',
): void {
  if (!channel.server?.botJoined) return;
  const name = `${channel.parent ? 'THREAD' : 'CHANNEL'}_${change}`;
  dispatch(world, name, channelPayload(world, channel), channel.server);
}

export function createChannel(world: World, details: ChannelDetails): Channel {
  const channel: Channel = {
    id: lastingId('channel', world.channelsMade++),
    recipients: [],
    messages: new Map(),
    botPermissions: USUAL_PERMISSIONS,
    archived: false,
    locked: false,
    ...details,
  };
  world.channels.set(channel.id, channel);
  channel.server?.channels.add(channel);
  announceChannel(world, channel, 'CREATE');
  return channel;
}

export function createThread(world: World, parent: Channel, name: string): Channel {
  return createChannel(world, { kind: 'thread', name, parent, server: parent.server });
}

export function botDm(world: World, user: User): Channel {
  const channel =
    world.botDms.get(user.id) ??
    createChannel(world, { kind: 'bot-dm', name: user.name, recipients: [user] });
  world.botDms.set(user.id, channel);
  return channel;
}

export function setThreadState(world: World, thread: Channel, state: 'open' | 'archived' | 'locked'): void {
  thread.archived = state !== 'open';
  thread.locked = state === 'locked';
  announceChannel(world, thread, 'UPDATE');
}

export function createPlaces(world: World): Places {
  return {
    addUser(name, details = {}) {
      const permissions: PermissionsString[] = [...USUAL_PERMISSIONS, ...(details.permissions ?? [])];
      const id = lastingId('user', world.users.size);
      const user = { id, name, locale: 'en-US', bot: false, installed: true, ...details, permissions };
      world.users.set(id, user);
      return user;
    },
    addServer({ name = 'Server', locale = 'en-US', botJoined = true } = {}) {
      const id = lastingId('server', world.servers.size);
      const server: Server = { id, name, locale, botJoined, available: true, channels: new Set() };
      world.servers.set(id, server);
      if (botJoined) dispatch(world, 'GUILD_CREATE', serverPayload(world, server), server);
      return server;
    },
    addChannel: (server, name = 'general') => createChannel(world, { kind: 'text', name, server }),
    addThread: (parent, name = 'thread') => createThread(world, parent, name),
    addForumPost: (server, name = 'post') =>
      createThread(world, createChannel(world, { kind: 'forum', name: 'forum', server }), name),
    botDm: (user) => botDm(world, user),
    addFriendsDm: (...recipients) =>
      createChannel(world, { kind: 'friends-dm', name: 'friends', recipients }),
  };
}
