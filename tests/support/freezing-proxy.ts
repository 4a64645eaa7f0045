import { once } from 'node:events';
import { connect, createServer, type AddressInfo, type Socket } from 'node:net';
import { onTestFinished } from 'vitest';

/** Stands on loopback in front of the server of a URL, and can go silent as a broken network does. */
export async function startFreezingProxy(target: string) {
  const { hostname, port } = new URL(target);
  const sockets = new Set<Socket>();
  let isFrozen = false;
  const keep = (socket: Socket) => sockets.add(socket.on('error', () => {})) && socket;
  const server = createServer((client) => {
    keep(client);
    if (!isFrozen) client.pipe(keep(connect(Number(port || 5432), hostname))).pipe(client);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => {
    server.close();
    for (const socket of sockets) socket.destroy();
  });
  return {
    url: Object.assign(new URL(target), { host: `127.0.0.1:${(server.address() as AddressInfo).port}` }).href,
    /** The open connections never speak again. New ones work once the returned function is called. */
    freeze() {
      isFrozen = true;
      for (const socket of sockets) socket.unpipe().pause();
      return () => void (isFrozen = false);
    },
  };
}
