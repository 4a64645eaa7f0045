import { Events, GatewayOpcodes, type Client } from 'discord.js';
import type { Reach } from '../games/referee/outages.js';
import type { Backlog } from './inbound/backlog.js';

/** What is known of one shard's connection to the gateway. */
interface Shard {
  connected: boolean;
  heardAt: number;
  silentSince: number | undefined;
  /** When an unanswered probe was sent, on the real clock. */
  probedAt: number | undefined;
  sequence: number | null;
  heartbeat: string;
}

/** A gateway that takes longer than this over a heartbeat is not bringing commands in time either. */
const SLOWEST_ANSWER = 3000;

/**
 * Tells the referee which games can be reached. discord.js takes over a minute to notice a connection that has
 * died silently, which is longer than a turn can be, so this notes when each shard was last heard from.
 */
export function followShards(client: Client, now: () => number, backlog: Backlog): Reach {
  const shards = new Map<number, Shard>();

  function shardOf(id: number): Shard {
    const known = shards.get(id);
    if (known) return known;
    const fresh = {
      connected: false,
      heardAt: now(),
      silentSince: undefined,
      probedAt: undefined,
      sequence: null,
      heartbeat: '',
    };
    shards.set(id, fresh);
    return fresh;
  }

  function hear(shard: Shard): void {
    if (performance.now() - (shard.probedAt ?? Infinity) > SLOWEST_ANSWER)
      shard.silentSince ??= shard.heardAt;
    shard.heardAt = now();
    shard.probedAt = undefined;
  }

  function connect(id: number): void {
    shardOf(id).connected = true;
  }

  function lose(id: number): void {
    const shard = shardOf(id);
    shard.connected = false;
    shard.silentSince ??= shard.heardAt;
  }

  client.on(Events.ShardReady, connect).on(Events.ShardResume, connect);
  client.on(Events.ShardReconnecting, lose).on(Events.ShardDisconnect, (_event, id) => lose(id));
  client.on(Events.Raw, ({ s }: { s: number }, id: number) =>
    hear(Object.assign(shardOf(id), { sequence: s })),
  );

  return {
    connections() {
      const connected = client.isReady() ? [...shards].filter(([, shard]) => shard.connected) : [];
      return connected.map(([index, shard]) => {
        // discord.js has no event for a heartbeat's answer, but each one changes these.
        const { ping, lastPingTimestamp } = client.ws.shards.get(index)!;
        const heartbeat = `${lastPingTimestamp}+${ping}`;
        if (heartbeat !== shard.heartbeat) hear(Object.assign(shard, { heartbeat }));
        // After the system clock steps back, what was heard before would seem to cover deadlines yet to come.
        shard.heardAt = Math.min(shard.heardAt, now());
        return {
          share: { index, count: client.options.shardCount! },
          heardAt: Math.min(shard.heardAt, backlog.oldestArrival() ?? Infinity),
          silentSince: shard.silentSince,
          unavailable: [
            ...client.guilds.cache.filter((guild) => !guild.available && guild.shardId === index).keys(),
          ],
        };
      });
    },
    probe({ share: { index } }) {
      const shard = shardOf(index);
      if (!shard.connected || shard.probedAt !== undefined) return;
      shard.probedAt = performance.now();
      client.ws.shards.get(index)!.send({ op: GatewayOpcodes.Heartbeat, d: shard.sequence });
    },
    markTimeGivenBack({ share, silentSince }) {
      const shard = shardOf(share.index);
      if (shard.connected && shard.silentSince === silentSince) shard.silentSince = undefined;
    },
  };
}
