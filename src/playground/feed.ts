import type { ServerResponse } from 'node:http';
import type { Update } from './page/protocol.js';
import type { Room } from './room.js';
import type { Message } from '../stand-in/index.js';
import { messageView } from './views.js';

/** A page this far behind is cut off. It reconnects, and is sent the history afresh. */
const MAX_BACKLOG_BYTES = 4 * 1024 * 1024;

/** Streams the channel to a page as server-sent events. Both players are one person, so it holds private replies too. */
export function streamRoom({ discord, channel }: Room, response: ServerResponse): void {
  function send(update: Update): void {
    if (response.writableLength > MAX_BACKLOG_BYTES) response.destroy();
    else response.write(`data: ${JSON.stringify(update)}\n\n`);
  }
  function show(message: Message): void {
    if (message.channelId === channel.id) send({ kind: 'message', message: messageView(message) });
  }
  const remove = ({ id }: Message): void => send({ kind: 'delete', id });

  response.writeHead(200, { 'content-type': 'text/event-stream' });
  send({ kind: 'history', messages: [...channel.messages.values()].map(messageView) });
  discord.events.on('message', show).on('edit', show).on('delete', remove);
  response.on('close', () => discord.events.off('message', show).off('edit', show).off('delete', remove));
}
