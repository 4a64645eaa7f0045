// The page's copy of the chat, kept current by the feed.
import type { ChannelView, MessageView, Update } from './protocol.js';
import { openChannelId, setup, switchTo, translation, word } from './state.js';

const RECONNECT_MS = 1000;

const messages = new Map<string, MessageView>();
let channels: readonly ChannelView[] = [];

/** Each channel, followed by its threads. */
export function allChannels(): readonly ChannelView[] {
  return channels;
}

export function threadById(id: string): ChannelView | undefined {
  return channels.find((channel) => channel.id === id && channel.parentId);
}

/** With the mark that tells a channel from a thread. */
export function channelName(id: string): string {
  const channel = translation().channels.find((each) => each.id === id);
  return channel ? `#${channel.name}` : `↳ ${threadById(id)?.name ?? word('unknown-channel')}`;
}

export function messageById(id: string): MessageView | undefined {
  return messages.get(id);
}

/** Oldest first, whoever may see them. */
export function messagesIn(channelId: string): MessageView[] {
  return [...messages.values()].filter((message) => message.channelId === channelId);
}

/** Ids hold the time at which they were made. */
export function byAge(one: { id: string }, other: { id: string }): number {
  return Number(BigInt(one.id) - BigInt(other.id));
}

function apply(update: Update): void {
  if (update.kind === 'message') messages.set(update.message.id, update.message);
  else if (update.kind === 'delete') messages.delete(update.id);
  else channels = update.channels;
  if (update.kind === 'history') {
    messages.clear();
    for (const message of update.messages) messages.set(message.id, message);
  }
  if (!channels.some(({ id }) => id === openChannelId())) switchTo({ channelId: setup.channelId });
}

/** Follows the chat for as long as the page is open, through any restart of the playground. */
export function followChat(onUpdate: (update: Update) => void, onLost: () => void): void {
  const socket = new WebSocket(`ws://${location.host}/feed`);
  socket.onmessage = ({ data }: MessageEvent<string>) => {
    const update = JSON.parse(data) as Update;
    apply(update);
    onUpdate(update);
  };
  socket.onclose = () => {
    onLost();
    setTimeout(followChat, RECONNECT_MS, onUpdate, onLost);
  };
}
