/** Discord's REST API: reads a request, passes it through the filters to its route, and sends the reply. */
import type { IncomingMessage, ServerResponse } from 'node:http';
import type { Socket } from 'node:net';
import { DiscordError } from '../errors.js';
import { isLocalRequest, readBody } from '../loopback.js';
import { findAttachment, type NamedBytes } from '../messages.js';
import { MAX_FILE_BYTES } from '../schemas/message.js';
import { record, type World } from '../world.js';
import { APPLICATION_ROUTES } from './application.js';
import { CHANNEL_ROUTES } from './channels.js';
import { INTERACTION_ROUTES } from './interactions.js';
import { refuse, type Call, type Filter, type Reply, type Route } from './route.js';

const ROUTES = { ...INTERACTION_ROUTES, ...CHANNEL_ROUTES, ...APPLICATION_ROUTES };

export type RouteName = keyof typeof ROUTES;

const MAX_REQUEST_BYTES = 25 * 1024 * 1024;

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text || '{}');
  } catch {
    throw new DiscordError('invalidJson');
  }
}

async function readRequest(
  request: IncomingMessage,
  keepFiles: boolean,
): Promise<Pick<Call, 'json' | 'files'>> {
  const body = await readBody(request, MAX_REQUEST_BYTES);
  if (!body) throw new DiscordError('tooLarge');
  const files = new Map<string, NamedBytes>();
  const type = request.headers['content-type'];
  if (!type?.startsWith('multipart/form-data')) return { json: parseJson(body.toString()), files };

  let json = '';
  for (const [field, part] of await new Response(body, { headers: { 'content-type': type } }).formData()) {
    if (typeof part === 'string') json = part;
    else if (part.size > MAX_FILE_BYTES) throw new DiscordError('tooLarge');
    else {
      const bytes = keepFiles ? Buffer.from(await part.arrayBuffer()) : Buffer.alloc(0);
      files.set(field.replace(/\D/g, ''), { name: part.name, bytes, size: part.size });
    }
  }
  return { json: parseJson(json), files };
}

/** Connections that have carried a request. */
const usedSockets = new WeakSet<Socket>();

async function answer(world: World, filters: Filter, request: IncomingMessage): Promise<Reply | undefined> {
  const [path = '', search] = (request.url ?? '').split('?');
  const line = `${request.method} ${path.replace(/^\/api\/v10/, '').replaceAll('%40', '@')}`;
  const isCold = !usedSockets.has(request.socket);
  usedSockets.add(request.socket);
  try {
    const { json, files } = await readRequest(request, world.settings.keepFiles);
    const [name = '', route] =
      Object.entries<Route>(ROUTES).find(([, { pattern }]) => pattern.test(line)) ?? [];
    if (!route) throw new DiscordError('unknownRoute');
    if (!route.isAnonymous && request.headers.authorization !== `Bot ${world.settings.token}`)
      throw new DiscordError('unauthorized');
    const params = route.pattern.exec(line)!.slice(1);
    const seen = { route: name, line, params, json, hasFiles: files.size > 0, isCold };
    world.events.emit('request', seen);
    return await filters(seen, () => {
      try {
        const body = route.handle(world, { json, files, params, query: new URLSearchParams(search) });
        return { status: body ? 200 : 204, body };
      } catch (error) {
        return refuse(world, line, error);
      }
    });
  } catch (error) {
    return refuse(world, line, error);
  }
}

function send(response: ServerResponse, { status, headers, body }: Reply): void {
  // An explicit Connection header stops Node from adding a Keep-Alive hint, which Discord is not known to send.
  response.writeHead(status, {
    connection: 'keep-alive',
    ...headers,
    ...(body && { 'content-type': typeof body === 'string' ? 'text/html' : 'application/json' }),
  });
  response.end(typeof body === 'object' ? JSON.stringify(body) : body);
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
  filters: Filter,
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
