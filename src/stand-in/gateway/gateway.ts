import type { IncomingMessage, Server as HttpServer } from 'node:http';
import { GatewayCloseCodes, GatewayIntentBits, GatewayOpcodes } from 'discord.js';
import { WebSocketServer, type WebSocket } from 'ws';
import { z } from 'zod';
import { isLocalRequest } from '../loopback.js';
import { record, type World } from '../world.js';
import { createSessions, type Session } from './sessions.js';

export interface Gateway {
  /** Whether every shard has a live connection. */
  isConnected(): boolean;
  /** Cuts every connection. Sessions stay resumable, and keep the events they miss. */
  drop(): void;
  /** Drops, and keeps new connections waiting until the returned function is called. */
  takeDown(): () => void;
  /** Leaves every connection open but unanswered, until the returned function is called. */
  mute(): () => void;
  /** Closes every connection as Discord does when the token is reset. */
  revoke(): void;
  close(): void;
}

const HEARTBEAT_MS = 41_250;
const MAX_PACKET_BYTES = 4096;
const PRIVILEGED_INTENTS =
  GatewayIntentBits.GuildMembers | GatewayIntentBits.GuildPresences | GatewayIntentBits.MessageContent;

const identity = z.object({
  token: z.string(),
  intents: z.int(),
  shard: z.tuple([z.int(), z.int()]).default([0, 1]),
});

const packet = z.discriminatedUnion('op', [
  z.object({ op: z.literal([GatewayOpcodes.Heartbeat, GatewayOpcodes.PresenceUpdate]) }),
  z.object({ op: z.literal(GatewayOpcodes.Identify), d: identity }),
  z.object({
    op: z.literal(GatewayOpcodes.Resume),
    d: z.object({ token: z.string(), session_id: z.string(), seq: z.int() }),
  }),
]);

function parsePacket(data: Buffer): z.infer<typeof packet> | undefined {
  try {
    return packet.parse(JSON.parse(data.toString()));
  } catch {
    return undefined;
  }
}

export function startGateway(world: World, server: HttpServer): Gateway {
  const sessions = createSessions(world);
  const sockets = new WebSocketServer({
    server,
    maxPayload: MAX_PACKET_BYTES,
    verifyClient: ({ req }: { req: IncomingMessage }) => isLocalRequest(req),
  });
  let isDown = false;

  function refuse(socket: WebSocket, code: GatewayCloseCodes): undefined {
    const list = code === GatewayCloseCodes.AuthenticationFailed ? world.refusals : world.violations;
    record(list, { request: 'gateway', status: 0, code, reason: GatewayCloseCodes[code] });
    socket.close(code);
  }

  function identify(socket: WebSocket, { intents, shard }: z.infer<typeof identity>): Session | undefined {
    if (intents & PRIVILEGED_INTENTS) return refuse(socket, GatewayCloseCodes.DisallowedIntents);
    if (shard[0] < 0 || shard[0] >= shard[1]) return refuse(socket, GatewayCloseCodes.InvalidShard);
    return sessions.open(socket, shard, intents);
  }

  function greet(socket: WebSocket): void {
    let session: Session | undefined;
    const send = (op: GatewayOpcodes, d?: unknown): void => socket.send(JSON.stringify({ op, d }));
    socket.on('message', (data: Buffer) => {
      const received = parsePacket(data);
      if (!received) return refuse(socket, GatewayCloseCodes.DecodeError);
      if (received.op === GatewayOpcodes.Heartbeat) return send(GatewayOpcodes.HeartbeatAck);
      if (!('d' in received)) return;
      if (received.d.token !== world.settings.token)
        return refuse(socket, GatewayCloseCodes.AuthenticationFailed);
      if (session) return refuse(socket, GatewayCloseCodes.AlreadyAuthenticated);
      if (received.op === GatewayOpcodes.Identify) {
        session = identify(socket, received.d);
      } else {
        session = sessions.resume(socket, received.d.session_id, received.d.seq);
        if (!session) send(GatewayOpcodes.InvalidSession, false);
      }
    });
    socket.on('close', (code) => session?.socket === socket && sessions.disconnect(session, code));
    send(GatewayOpcodes.Hello, { heartbeat_interval: HEARTBEAT_MS });
  }

  function drop(): void {
    sessions.detachAll();
    for (const socket of sockets.clients) socket.terminate();
  }

  sockets.on('connection', (socket) => {
    // ws closes the socket itself after a bad frame.
    socket.on('error', () => undefined);
    if (!isDown) greet(socket);
  });

  return {
    isConnected: sessions.coverEveryShard,
    drop,
    takeDown() {
      isDown = true;
      drop();
      return () => {
        if (isDown) sockets.clients.forEach(greet);
        isDown = false;
      };
    },
    mute() {
      for (const socket of sockets.clients) socket.pause();
      return () => sockets.clients.forEach((socket) => socket.resume());
    },
    revoke: () => sockets.clients.forEach((socket) => socket.close(GatewayCloseCodes.AuthenticationFailed)),
    close() {
      drop();
      sockets.close();
    },
  };
}
