import { randomUUID } from 'node:crypto';
import { GatewayIntentBits, GatewayOpcodes } from 'discord.js';
import type { WebSocket } from 'ws';
import type { GatewayEvent } from '../model.js';
import { serverPayload, userPayload } from '../payloads.js';
import { shardOf } from '../snowflakes.js';
import { archiveIfIdle } from '../threads.js';
import type { World } from '../world.js';

type Shard = readonly [index: number, count: number];

/** One login of one shard. It outlives its connection, so that it can be resumed. */
export interface Session {
  readonly id: string;
  readonly shard: Shard;
  readonly intents: number;
  /** The latest events, by sequence number. */
  readonly sent: Map<number, GatewayEvent>;
  sequence: number;
  socket?: WebSocket;
}

export interface Sessions {
  readonly open: (socket: WebSocket, shard: Shard, intents: number) => Session;
  readonly resume: (socket: WebSocket, id: string, lastSeen: number) => Session | undefined;
  readonly disconnect: (session: Session, closeCode: number) => void;
  readonly detachAll: () => void;
  readonly coverEveryShard: () => boolean;
}

const EVENTS_KEPT = 2000;

/** Closing with one of these says that the bot is leaving for good. */
const FINAL_CLOSE_CODES = [1000, 1001];

function transmit({ socket }: Session, sequence: number, { name, json }: GatewayEvent): void {
  socket?.send(`{"op":${GatewayOpcodes.Dispatch},"t":"${name}","s":${sequence},"d":${json}}`);
}

function send(session: Session, event: GatewayEvent): void {
  session.sent.set(++session.sequence, event);
  session.sent.delete(session.sequence - EVENTS_KEPT);
  transmit(session, session.sequence, event);
}

function wants({ shard: [index, count], intents }: Session, { name, serverId }: GatewayEvent): boolean {
  const isSubscribed = name === 'INTERACTION_CREATE' || (intents & GatewayIntentBits.Guilds) !== 0;
  return isSubscribed && shardOf(serverId, count) === index;
}

function welcome(world: World, session: Session): void {
  const [index, count] = session.shard;
  const servers = [...world.servers.values()].filter(
    ({ id, botJoined }) => botJoined && shardOf(id, count) === index,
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
    const event = {
      name: 'GUILD_CREATE',
      serverId: server.id,
      json: JSON.stringify(serverPayload(world, server)),
    };
    if (server.available && wants(session, event)) send(session, event);
  }
}

export function createSessions(world: World): Sessions {
  const sessions = new Map<string, Session>();
  const lastSeenAt = new WeakMap<Session, number>();

  function detach(session: Session): void {
    if (session.socket) lastSeenAt.set(session, session.sequence);
    session.socket = undefined;
  }

  world.events.on('dispatch', (event) => {
    for (const session of sessions.values()) {
      if (wants(session, event)) send(session, event);
      // A killed bot never comes back for its session.
      const missed = session.socket ? 0 : session.sequence - (lastSeenAt.get(session) ?? 0);
      if (missed > EVENTS_KEPT) sessions.delete(session.id);
    }
  });

  return {
    open(socket, shard, intents) {
      const session: Session = { id: randomUUID(), shard, intents, sent: new Map(), sequence: 0, socket };
      world.logins++;
      welcome(world, session);
      sessions.set(session.id, session);
      world.events.emit('connect', shard[0]);
      return session;
    },
    resume(socket, id, lastSeen) {
      const session = sessions.get(id);
      if (!session || session.sequence - lastSeen > EVENTS_KEPT) return undefined;
      session.socket = socket;
      for (const [sequence, event] of session.sent)
        if (sequence > lastSeen) transmit(session, sequence, event);
      send(session, { name: 'RESUMED', json: '{}' });
      world.events.emit('connect', session.shard[0]);
      return session;
    },
    disconnect(session, closeCode) {
      detach(session);
      if (FINAL_CLOSE_CODES.includes(closeCode)) sessions.delete(session.id);
    },
    detachAll: () => sessions.forEach(detach),
    coverEveryShard() {
      const live = [...sessions.values()].filter(({ socket }) => socket).map(({ shard }) => shard);
      const indexesOf = (count: number): number[] =>
        live.filter((shard) => shard[1] === count).map(([index]) => index);
      return live.some(([, count]) => new Set(indexesOf(count)).size === count);
    },
  };
}
