import type { IncomingMessage, ServerResponse } from 'node:http';
import { isLocalRequest } from './loopback.js';
import { findAttachment } from './attachments.js';
import { DiscordError } from './errors.js';
import { readRequestBody } from './request-body.js';
import type { Reply, RequestFaults } from './request-faults.js';
import { findRoute } from './routes/index.js';
import { record, type World } from './world.js';

function refuse(world: World, request: string, error: unknown): Reply {
  if (!(error instanceof DiscordError)) throw error;
  const { status, code, message, problems } = error;
  const reason = [message, ...problems].join('; ');
  record(error.isViolation ? world.violations : world.refusals, { request, status, code, reason });
  return { status, body: error };
}

async function answer(
  world: World,
  faults: RequestFaults,
  request: IncomingMessage,
): Promise<Reply | undefined> {
  const [path = '', search] = (request.url ?? '').split('?');
  const line = `${request.method} ${path.replace(/^\/api\/v10/, '').replaceAll('%40', '@')}`;
  try {
    const body = await readRequestBody(request);
    const found = findRoute(line);
    if (!found) throw new DiscordError('unknownRoute');
    const { name, route, params } = found;
    if (!route.isAnonymous && request.headers.authorization !== `Bot ${world.settings.token}`) {
      throw new DiscordError('unauthorized');
    }
    return await faults.intercept({ route: name, line, json: body.json }, () => {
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
  response.writeHead(status, { ...headers, ...(body && { 'content-type': 'application/json' }) });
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
  faults: RequestFaults,
  request: IncomingMessage,
  response: ServerResponse,
): void {
  if (!isLocalRequest(request)) return send(response, { status: 403 });
  if (request.url?.startsWith('/attachments/')) return sendAttachment(world, request.url, response);
  answer(world, faults, request).then(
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
