import { Events, GatewayOpcodes, type Client } from 'discord.js';

/** What is known of one shard's connection to the gateway. */
interface Link {
  connected: boolean;
  /** Every event sent before this has arrived. */
  heardAt: number;
  /** Since when players may have been unable to reach the bot, until that time is given back. */
  deafSince: number | undefined;
  /** When an unanswered probe was sent, on the real clock. */
  probedAt: number | undefined;
  sequence: number | null;
  heartbeat: string;
}

/**
 * discord.js takes over a minute to notice a connection that has died silently, which is longer than a
 * turn can be. So nobody runs out of time until the gateway has been heard from after their deadline.
 */
export interface Links {
  /** The connected shards, as they stand now. */
  current(): { shard: number; heardAt: number; deafSince: number | undefined }[];
  /** Asks the gateway for a sign of life. */
  probe(shard: number): void;
  /** Records that the time since `deafSince` has been given back. */
  settle(shard: number, deafSince: number | undefined): void;
}

/** A gateway that takes longer than this over a heartbeat is not bringing commands in time either. */
const SLOWEST_ANSWER = 3000;

export function watchLinks(client: Client, now: () => number): Links {
  const links = new Map<number, Link>();

  function linkOf(shard: number): Link {
    const fresh = {
      connected: false,
      heardAt: now(),
      deafSince: undefined,
      probedAt: undefined,
      sequence: null,
      heartbeat: '',
    };
    return links.get(shard) ?? links.set(shard, fresh).get(shard)!;
  }

  function hear(link: Link): void {
    if (performance.now() - (link.probedAt ?? Infinity) > SLOWEST_ANSWER) link.deafSince ??= link.heardAt;
    link.heardAt = now();
    link.probedAt = undefined;
  }

  function connect(shard: number): void {
    linkOf(shard).connected = true;
  }

  function lose(shard: number): void {
    const link = linkOf(shard);
    link.connected = false;
    link.deafSince ??= link.heardAt;
  }

  client.on(Events.ShardReady, connect).on(Events.ShardResume, connect);
  client.on(Events.ShardReconnecting, lose).on(Events.ShardDisconnect, (_event, shard) => lose(shard));
  client.on(Events.Raw, ({ s }: { s: number }, shard: number) =>
    hear(Object.assign(linkOf(shard), { sequence: s })),
  );

  return {
    current() {
      const connected = [...links].filter(([, link]) => link.connected);
      for (const [shard, link] of connected) {
        // discord.js has no event for a heartbeat's answer, but each one changes these.
        const { ping, lastPingTimestamp } = client.ws.shards.get(shard)!;
        const heartbeat = `${lastPingTimestamp}+${ping}`;
        if (heartbeat !== link.heartbeat) hear(Object.assign(link, { heartbeat }));
      }
      return connected.map(([shard, { heardAt, deafSince }]) => ({ shard, heardAt, deafSince }));
    },
    probe(shard) {
      const link = linkOf(shard);
      if (!link.connected || link.probedAt !== undefined) return;
      link.probedAt = performance.now();
      client.ws.shards.get(shard)!.send({ op: GatewayOpcodes.Heartbeat, d: link.sequence });
    },
    settle(shard, deafSince) {
      const link = linkOf(shard);
      if (link.connected && link.deafSince === deafSince) link.deafSince = undefined;
    },
  };
}
