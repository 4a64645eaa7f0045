/** Discord's gateway: logins, resumes and heartbeats, and the events that each shard is sent. */
import { randomUUID } from 'node:crypto';
import type { IncomingMessage, Server as HttpServer } from 'node:http';
import { GatewayCloseCodes, GatewayIntentBits, GatewayOpcodes } from 'discord.js';
import { WebSocketServer, type WebSocket } from 'ws';
import { z } from 'zod';
import { archiveIfIdle } from './channels.js';
import { isLocalRequest } from './loopback.js';
import type { GatewayEvent } from './model.js';
import { serverPayload, userPayload } from './payloads.js';
import { record, shardOf, type World } from './world.js';

/** One login of one shard. It outlives its connection, so that it can be resumed. */
interface Session {
  readonly id: string;
  readonly shard: readonly [index: number, count: number];
  /** The latest events, by sequence number. */
  readonly sent: Map<number, GatewayEvent>;
  sequence: number;
  socket?: WebSocket;
}

const EVENTS_KEPT = 2000;

/** A bot that closes its connection with one of these codes will not resume the session. */
const FINAL_CLOSE_CODES = [1000, 1001];

function transmit({ socket }: Session, sequence: number, { name, json }: GatewayEvent): void {
  socket?.send(`{"op":${GatewayOpcodes.Dispatch},"t":"${name}","s":${sequence},"d":${json}}`);
}

function send(session: Session, event: GatewayEvent): void {
  session.sent.set(++session.sequence, event);
  session.sent.delete(session.sequence - EVENTS_KEPT);
  transmit(session, session.sequence, event);
}

function isOnShard({ shard: [index, count] }: Session, serverId: string | undefined): boolean {
  return shardOf(serverId, count) === index;
}

function welcome(world: World, session: Session): void {
  const servers = [...world.servers.values()].filter(
    ({ id, botJoined }) => botJoined && isOnShard(session, id),
  );
  const ready = {
    v: 10,
    user: userPayload(world.bot),
    application: { id: world.bot.id, flags: 0 },
    guilds: servers.map(({ id }) => ({ id, unavailable: true })),
    session_id: session.id,
    resume_gateway_url: `ws://${world.host}`,
    shard: session.shard,
  };
  send(session, { name: 'READY', json: JSON.stringify(ready) });
  for (const server of servers) {
    for (const channel of server.channels) archiveIfIdle(world, channel);
    if (server.available)
      send(session, { name: 'GUILD_CREATE', json: JSON.stringify(serverPayload(world, server)) });
  }
}

export interface GatewayFaults {
  /** Cuts the gateway. The bot resumes, and is sent what it missed, in order. */
  dropGateway(): void;
  /** Cuts the gateway, and keeps the bot from resuming until the returned function is called. */
  takeGatewayDown(): () => void;
  /** Answers no heartbeat, like a connection that has died silently, until the returned function is called. */
  muteGateway(): () => void;
  /** Closes the gateway for good, as when the token is reset. */
  revokeToken(): void;
}

interface Gateway {
  /** Whether every shard has a live connection. */
  isConnected(): boolean;
  readonly faults: GatewayFaults;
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
  const sessions = new Map<string, Session>();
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
    // A killed bot logs in afresh, and never comes back for its old session.
    for (const old of sessions.values())
      if (!old.socket && old.shard[0] === shard[0]) sessions.delete(old.id);
    const session: Session = { id: randomUUID(), shard, sent: new Map(), sequence: 0, socket };
    welcome(world, session);
    sessions.set(session.id, session);
    return session;
  }

  function resume(socket: WebSocket, id: string, lastSeen: number): Session | undefined {
    const session = sessions.get(id);
    if (!session || session.sequence - lastSeen > EVENTS_KEPT) return undefined;
    session.socket = socket;
    for (const [sequence, event] of session.sent) if (sequence > lastSeen) transmit(session, sequence, event);
    send(session, { name: 'RESUMED', json: '{}' });
    return session;
  }

  function greet(socket: WebSocket): void {
    let session: Session | undefined;
    const reply = (op: GatewayOpcodes, d?: unknown): void => socket.send(JSON.stringify({ op, d }));
    socket.on('message', (data: Buffer) => {
      const received = parsePacket(data);
      if (!received) return refuse(socket, GatewayCloseCodes.DecodeError);
      if (received.op === GatewayOpcodes.Heartbeat) return reply(GatewayOpcodes.HeartbeatAck);
      if (!('d' in received)) return;
      if (received.d.token !== world.settings.token)
        return refuse(socket, GatewayCloseCodes.AuthenticationFailed);
      if (session) return refuse(socket, GatewayCloseCodes.AlreadyAuthenticated);
      if (received.op === GatewayOpcodes.Identify) {
        session = identify(socket, received.d);
      } else {
        session = resume(socket, received.d.session_id, received.d.seq);
        if (!session) reply(GatewayOpcodes.InvalidSession, false);
      }
      if (session) world.events.emit('connect', session.shard[0]);
    });
    socket.on('close', (code) => {
      if (session?.socket !== socket) return;
      session.socket = undefined;
      if (FINAL_CLOSE_CODES.includes(code)) sessions.delete(session.id);
    });
    reply(GatewayOpcodes.Hello, { heartbeat_interval: HEARTBEAT_MS });
  }

  function drop(): void {
    for (const session of sessions.values()) session.socket = undefined;
    for (const socket of sockets.clients) socket.terminate();
  }

  world.events.on('dispatch', (event) => {
    for (const session of sessions.values()) if (isOnShard(session, event.serverId)) send(session, event);
  });
  sockets.on('connection', (socket) => {
    // ws closes the socket itself after a bad frame.
    socket.on('error', () => undefined);
    if (!isDown) greet(socket);
  });

  return {
    isConnected() {
      const live = [...sessions.values()].filter(({ socket }) => socket).map(({ shard }) => shard);
      const indexesOf = (count: number): number[] =>
        live.filter((shard) => shard[1] === count).map(([index]) => index);
      return live.some(([, count]) => new Set(indexesOf(count)).size === count);
    },
    faults: {
      dropGateway: drop,
      takeGatewayDown() {
        isDown = true;
        drop();
        return () => {
          if (isDown) sockets.clients.forEach(greet);
          isDown = false;
        };
      },
      muteGateway() {
        for (const socket of sockets.clients) socket.pause();
        return () => sockets.clients.forEach((socket) => socket.resume());
      },
      revokeToken: () =>
        sockets.clients.forEach((socket) => socket.close(GatewayCloseCodes.AuthenticationFailed)),
    },
    close() {
      drop();
      sockets.close();
    },
  };
}
