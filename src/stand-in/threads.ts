import { announceChannel, createChannel } from './channels.js';
import type { Channel } from './model.js';
import type { World } from './world.js';

export type ThreadDetails = Pick<Channel, 'name'> & Partial<Channel>;

export function createThread(world: World, parent: Channel, details: ThreadDetails): Channel {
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
