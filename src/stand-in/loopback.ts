import { once } from 'node:events';
import { type IncomingMessage, type Server } from 'node:http';
import { type AddressInfo } from 'node:net';
import { type Readable } from 'node:stream';

const LOOPBACK = '127.0.0.1';

/** Starts listening where only this machine can connect, and gives the `host:port`. */
export async function listenOnLoopback(server: Server, port: number): Promise<string> {
  server.listen(port, LOOPBACK);
  await once(server, 'listening');
  return `${LOOPBACK}:${(server.address() as AddressInfo).port}`;
}

/**
 * Any web site open in the user's browser can send requests to loopback. Such a request carries the site's
 * Origin or, if the site has pointed its own name at 127.0.0.1, the site's Host.
 */
export function isLocalRequest(request: IncomingMessage): boolean {
  const { host, origin } = request.headers;
  const port = request.socket.localPort === 80 ? '' : `:${request.socket.localPort}`;
  const isOwnHost = host === `${LOOPBACK}${port}` || host === `localhost${port}`;
  return isOwnHost && (origin === undefined || origin === `http://${host}`);
}

export async function closeServer(server: Server): Promise<void> {
  const closed = once(server, 'close');
  server.close();
  server.closeAllConnections();
  await closed;
}

/** The whole body, or nothing if it passes the limit. The excess is still read, or the client would miss the refusal. */
export async function readBody(stream: Readable, limit: number): Promise<Buffer | undefined> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of stream as AsyncIterable<Buffer>) {
    size += chunk.length;
    if (size <= limit) chunks.push(chunk);
  }
  return size <= limit ? Buffer.concat(chunks) : undefined;
}
