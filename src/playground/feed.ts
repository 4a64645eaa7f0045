import type { IncomingMessage, Server } from 'node:http';
import { WebSocketServer, type WebSocket } from 'ws';
import type { Message } from '../stand-in/index.js';
import { isLocalRequest } from '../stand-in/loopback.js';
import type { Update } from './page/protocol.js';
import { channelsOf, findChannel, type Room } from './room.js';
import { channelView, messageView } from './views.js';

/** A page this far behind is cut off. It reconnects, and is sent the history afresh. */
const MAX_BACKLOG_BYTES = 4 * 1024 * 1024;

function send(socket: WebSocket, update: Update): void {
  if (socket.bufferedAmount > MAX_BACKLOG_BYTES) socket.terminate();
  else socket.send(JSON.stringify(update));
}

/**
 * Sends each page the chat and its changes, and returns a function that stops doing so. Private replies go to
 * every page, since any page can switch to any player. It is a WebSocket because a stream over HTTP would hold
 * one of the six connections that a browser shares among its tabs.
 */
export function startFeed(room: Room, server: Server): () => void {
  const sockets = new WebSocketServer({
    server,
    path: '/feed',
    maxPayload: 1,
    verifyClient: ({ req }: { req: IncomingMessage }) => isLocalRequest(req),
  });
  sockets.on('connection', (socket) => {
    // ws closes the socket itself after a bad frame.
    socket.on('error', () => undefined);
    const channels = channelsOf(room);
    const messages = channels.flatMap(({ messages }) => [...messages.values()]);
    send(socket, {
      kind: 'history',
      channels: channels.map(channelView),
      messages: messages.map(messageView),
    });
  });

  const broadcast = (update: Update): void => sockets.clients.forEach((socket) => send(socket, update));
  function show(message: Message): void {
    if (findChannel(room, message.channelId)) broadcast({ kind: 'message', message: messageView(message) });
  }
  room.discord.events
    .on('message', show)
    .on('edit', show)
    .on('delete', ({ id }) => broadcast({ kind: 'delete', id }))
    .on('channel', ({ id }) =>
      broadcast({ kind: 'channel', id, channels: channelsOf(room).map(channelView) }),
    );

  return () => {
    for (const socket of sockets.clients) socket.terminate();
    sockets.close();
  };
}
