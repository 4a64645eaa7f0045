import { once } from 'node:events';
import type { IncomingMessage, Server } from 'node:http';
import type { AddressInfo } from 'node:net';

const LOOPBACK = '127.0.0.1';

/** Starts listening where only this machine can connect, and gives the `host:port`. */
export async function listenOnLoopback(server: Server, port: number): Promise<string> {
  server.listen(port, LOOPBACK);
  await once(server, 'listening');
  return `${LOOPBACK}:${(server.address() as AddressInfo).port}`;
}

/**
 * Any web site open in the user's browser can send requests to loopback. Those carry the site's Origin
 * or, when it has pointed its own name at 127.0.0.1, its Host.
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
