import type { IncomingMessage, ServerResponse } from 'node:http';
import type { Socket } from 'node:net';
import { findAttachment } from '../attachments.js';
import { DiscordError } from '../errors.js';
import { isLocalRequest } from '../loopback.js';
import { record, type World } from '../world.js';
import { readRequestBody } from './request-body.js';
import { passThrough, refuse, type Filters, type Reply } from './requests.js';
import { findRoute } from './routes/index.js';

/** Connections that have carried a request. */
const usedSockets = new WeakSet<Socket>();

async function answer(world: World, filters: Filters, request: IncomingMessage): Promise<Reply | undefined> {
  const [path = '', search] = (request.url ?? '').split('?');
  const line = `${request.method} ${path.replace(/^\/api\/v10/, '').replaceAll('%40', '@')}`;
  const isCold = !usedSockets.has(request.socket);
  usedSockets.add(request.socket);
  if (isCold) world.connections++;
  try {
    const body = await readRequestBody(request, world.settings.keepFiles);
    const found = findRoute(line);
    if (!found) throw new DiscordError('unknownRoute');
    const { name, route, params } = found;
    if (!route.isAnonymous && request.headers.authorization !== `Bot ${world.settings.token}`) {
      throw new DiscordError('unauthorized');
    }
    const seen = { route: name, line, params, json: body.json, hasFiles: body.files.size > 0, isCold };
    return await passThrough(filters, seen, () => {
      try {
        const result = route.handle(world, { ...body, params, query: new URLSearchParams(search) });
        return { status: result ? 200 : 204, body: result };
      } catch (error) {
        return refuse(world, line, error);
      }
    });
  } catch (error) {
    return refuse(world, line, error);
  }
}

function send(response: ServerResponse, { status, headers, body }: Reply): void {
  // Naming the connection stops Node from adding a Keep-Alive hint, without which clients drop it when idle.
  response.writeHead(status, {
    connection: 'keep-alive',
    ...headers,
    ...(body && { 'content-type': 'application/json' }),
  });
  response.end(body && JSON.stringify(body));
}

function sendAttachment(world: World, path: string, response: ServerResponse): void {
  const attachment = findAttachment(world, path);
  if (!attachment) return send(response, { status: 404 });
  response.writeHead(200, { 'content-type': attachment.contentType, 'x-content-type-options': 'nosniff' });
  response.end(attachment.bytes);
}

/** Serves Discord's REST API, and the files that its CDN would. */
export function serveRest(
  world: World,
  filters: Filters,
  request: IncomingMessage,
  response: ServerResponse,
): void {
  if (!isLocalRequest(request)) return send(response, { status: 403 });
  if (request.url?.startsWith('/attachments/')) return sendAttachment(world, request.url, response);
  answer(world, filters, request).then(
    (reply) => (reply ? send(response, reply) : response.destroy()),
    (error: unknown) => {
      // An unfinished request means that the bot died. Anything else is a bug here, which tests should see.
      const fault = {
        request: `${request.method} ${request.url}`,
        status: 500,
        code: 0,
        reason: String(error),
      };
      if (request.complete) record(world.violations, fault);
      send(response, { status: 500 });
    },
  );
}
