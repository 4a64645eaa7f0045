import { createServer, request as forward } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { closeServer, listenOnLoopback } from '../../src/stand-in/loopback.js';

export const UPLINK_MBITS = 5;
export const ROUND_TRIP = 100;

/** A new connection pays one round trip for TCP and one for TLS. */
const HANDSHAKE = 2 * ROUND_TRIP;

/** A proxy on loopback that delays a bot's requests as a home connection would. They share its uplink. */
export async function startSlowLink(apiUrl: string): Promise<{ apiUrl: string; close(): Promise<void> }> {
  const target = new URL(apiUrl);
  const bytesSent = new WeakMap<object, number>();
  let freeAt = 0;

  const server = createServer({ keepAliveTimeout: 65_000 }, (request, response) => {
    const { socket, method, url: path } = request;
    async function relay(): Promise<void> {
      const body = await buffer(request);
      if (!bytesSent.has(socket)) await sleep(HANDSHAKE);
      const bits = 8 * (socket.bytesRead - (bytesSent.get(socket) ?? 0));
      bytesSent.set(socket, socket.bytesRead);
      freeAt = Math.max(freeAt, performance.now()) + bits / (UPLINK_MBITS * 1000);
      await sleep(freeAt - performance.now() + ROUND_TRIP / 2);
      const headers = { ...request.headers, host: target.host };
      forward(target, { method, path, headers }, (reply) => {
        setTimeout(() => reply.pipe(response.writeHead(reply.statusCode!, reply.headers)), ROUND_TRIP / 2);
      })
        .on('error', () => response.destroy())
        .end(body);
    }
    relay().catch(() => response.destroy());
  });
  return {
    apiUrl: `http://${await listenOnLoopback(server, 0)}${target.pathname}`,
    close: () => closeServer(server),
  };
}
