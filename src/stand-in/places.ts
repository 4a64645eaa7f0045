import type { PermissionsString } from 'discord.js';
import { botDm, createChannel } from './channels.js';
import type { Channel, Server, User } from './model.js';
import { serverPayload } from './payloads.js';
import { USUAL_PERMISSIONS } from './permissions.js';
import { lastingId } from './snowflakes.js';
import { createThread } from './threads.js';
import { dispatch, type World } from './world.js';

interface ChannelChoices {
  readonly kind?: 'text' | 'announcement' | 'voice';
  readonly hiddenFrom?: readonly User[];
}

const idsOf = (users: readonly User[]): Set<string> => new Set(users.map(({ id }) => id));

/** Fills the stand-in with people and places, before or after the bot connects. */
export interface Places {
  /** `permissions` are added to the usual ones. */
  addUser(name: string, details?: Partial<Omit<User, 'id' | 'name'>>): User;
  /** With `botJoined: false`, the app is there only through users who installed it, or `commandsInstalled`. */
  addServer(details?: Partial<Pick<Server, 'name' | 'locale' | 'botJoined' | 'commandsInstalled'>>): Server;
  addChannel(server: Server, name?: string, details?: ChannelChoices): Channel;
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
    addChannel: (server, name = 'general', { kind = 'text', hiddenFrom = [] } = {}) =>
      createChannel(world, { kind, name, server, hiddenFrom: idsOf(hiddenFrom) }),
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
