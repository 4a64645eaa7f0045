import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import { MAX_FILE_BYTES, startStandIn, type StandIn } from '../stand-in/index.js';
import { closeServer, isLocalRequest, listenOnLoopback, readBody } from '../stand-in/loopback.js';
import { act, actionRequest } from './actions.js';
import { startFeed } from './feed.js';
import type { ActionRequest } from './page/protocol.js';
import { createRoom, findChannel, type Room } from './room.js';
import type { SavedChat } from './saved-chat.js';
import { staticFile, type Content } from './static-files.js';
import { setupOf } from './views.js';

interface PlaygroundOptions {
  /** 0 is any free port. */
  readonly port: number;
  /** Without it, the chat lasts as long as the process. */
  readonly chat?: SavedChat;
}

export interface Playground {
  /** The page, for a browser. */
  readonly url: string;
  /** With `token`, what the bot needs in order to connect. */
  readonly apiUrl: string;
  readonly token: string;
  /** The stand-in behind the page. */
  readonly discord: StandIn;
  close(): Promise<void>;
}

const MESSAGES_KEPT = 200;
const MAX_CONNECTIONS = 100;
/** Room for the largest file in base64. */
const MAX_BODY_BYTES = MAX_FILE_BYTES * 1.5;

const HEADERS = new Map([
  [
    'content-security-policy',
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; font-src 'self'; " +
      "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'",
  ],
  ['cross-origin-resource-policy', 'same-origin'],
  ['referrer-policy', 'same-origin'],
  ['x-content-type-options', 'nosniff'],
  ['cache-control', 'no-store'],
]);

type Status = number;

function json(value: object): Content {
  return { contentType: 'application/json', bytes: JSON.stringify(value) };
}

async function readAction(request: IncomingMessage): Promise<ActionRequest | Status> {
  if (request.headers['content-type'] !== 'application/json') return 415;
  const body = await readBody(request, MAX_BODY_BYTES);
  if (!body) return 413;
  try {
    return actionRequest.parse(JSON.parse(body.toString()));
  } catch {
    return 400;
  }
}

async function answer(room: Room, request: IncomingMessage): Promise<Content | Status> {
  const [path = ''] = (request.url ?? '').split('?');
  if (request.method === 'POST' && path === '/actions') {
    const action = await readAction(request);
    return typeof action === 'number' ? action : json(await act(room, action));
  }
  if (request.method !== 'GET') return 405;
  if (path === '/setup') return json(setupOf(room));
  const [, channelId, messageId = '', fileId] = /^\/files\/(\d+)\/(\d+)\/(\d+)$/.exec(path) ?? [];
  const file = findChannel(room, channelId)
    ?.messages.get(messageId)
    ?.attachments.find(({ id }) => id === fileId);
  return file ?? (await staticFile(path)) ?? 404;
}

function serve(room: Room, request: IncomingMessage, response: ServerResponse): void {
  function send(result: Content | Status): void {
    if (typeof result === 'number') response.writeHead(result).end();
    else response.writeHead(200, { 'content-type': result.contentType }).end(result.bytes);
  }
  response.setHeaders(HEADERS);
  // A file never changes under its id, and would otherwise be fetched again at each switch of player.
  if (request.url?.startsWith('/files/')) response.setHeader('cache-control', 'private, max-age=3600');
  if (!isLocalRequest(request)) return send(403);
  answer(room, request).then(send, (error: unknown) => {
    if (request.complete) console.error(error);
    send(500);
  });
}

/** Starts the page and a stand-in for Discord behind it. The caller connects a bot. */
export async function startPlayground({ port, chat }: PlaygroundOptions): Promise<Playground> {
  const server = createServer();
  server.maxConnections = MAX_CONNECTIONS;
  // Listening comes first, so that a port in use leaves nothing running.
  const host = await listenOnLoopback(server, port);
  const discord = await startStandIn({ history: MESSAGES_KEPT });
  const room = createRoom(discord);
  chat?.follow(room);
  const stopFeed = startFeed(room, server);
  server.on('request', (request, response) => serve(room, request, response));
  return {
    url: `http://${host}/`,
    apiUrl: discord.apiUrl,
    token: discord.token,
    discord,
    async close() {
      stopFeed();
      await Promise.all([closeServer(server), discord.close()]);
    },
  };
}
