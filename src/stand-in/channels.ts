import type { Channel, User } from './model.js';
import { channelPayload, channelType } from './payloads.js';
import { canBotSee, USUAL_PERMISSIONS } from './permissions.js';
import { lastingId } from './snowflakes.js';
import { dispatch, type World } from './world.js';

export type ChannelDetails = Pick<Channel, 'kind' | 'name'> & Partial<Channel>;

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
      : channelPayload(world, channel);
  dispatch(world, `${parent ? 'THREAD' : 'CHANNEL'}_${change}`, payload, server);
}

export function createChannel(world: World, details: ChannelDetails): Channel {
  const channel: Channel = {
    id: details.id ?? lastingId('channel', world.channelsMade++),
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
