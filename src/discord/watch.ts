import { setTimeout as sleep } from 'node:timers/promises';
import type { Client } from 'discord.js';
import { keepTime, runClocks } from '../sessions/clocks.js';
import { deleteExpired } from '../sessions/housekeeping.js';
import { dueSessions } from '../sessions/owed.js';
import type { Services } from './command.js';
import { watchLinks } from './links.js';

/** The one loop that acts unprompted: it runs the clocks, and hands what is owed to the courier. */
export interface Watch {
  /** Whether every shard is connected and the last round reached the database. */
  isHealthy(): boolean;
  stop(): Promise<void>;
}

export interface WatchTiming {
  readonly roundInterval: number;
  /** A longer gap between two rounds means the process was frozen or the machine asleep. */
  readonly longestRound: number;
}

const MAX_IN_HAND = 100;
const ROUNDS_PER_CLEAN_UP = 60;

export function startWatch(client: Client, { deps, courier, log }: Services, timing: WatchTiming): Watch {
  const links = watchLinks(client, deps.now);
  /** The shards whose time has been kept without a break. Any other is given back the gap, however short. */
  const steady = new Set<number>();
  const stopping = new AbortController();
  let reachedDatabase = false;

  const isOut = (guildId: string): boolean => client.guilds.cache.get(guildId)?.available === false;

  async function round(number: number): Promise<void> {
    const connected = client.isReady() ? links.current() : [];
    if (connected.length === 0) return;
    const count = client.options.shardCount!;
    // Read once: time lost to a slow write below is not given back until the next round.
    const now = deps.now();
    for (const { shard, heardAt, deafSince } of connected) {
      const tolerance = steady.has(shard) && deafSince === undefined ? timing.longestRound : 0;
      await keepTime(deps, { shard, count, now, tolerance, deafSince });
      steady.add(shard);
      links.settle(shard, deafSince);
      const { held } = await runClocks(deps, { shards: { ids: [shard], count }, now, heardAt, isOut });
      if (held) links.probe(shard);
    }
    if (courier.load() < MAX_IN_HAND) {
      const shards = { ids: connected.map(({ shard }) => shard), count };
      for (const session of await dueSessions(deps, shards, MAX_IN_HAND)) courier.attend(session);
    }
    if (number % ROUNDS_PER_CLEAN_UP === 0) await deleteExpired(deps);
  }

  async function loop(): Promise<void> {
    for (let number = 1; !stopping.signal.aborted; number++) {
      try {
        await round(number);
        reachedDatabase = true;
      } catch (error) {
        if (reachedDatabase) log.error({ err: error }, 'the clocks are stopped until the database answers');
        reachedDatabase = false;
        steady.clear();
      }
      await sleep(timing.roundInterval, undefined, { signal: stopping.signal }).catch(() => {});
    }
  }

  const stopped = loop();
  return {
    isHealthy: () => reachedDatabase && client.isReady() && links.current().length === client.ws.shards.size,
    stop() {
      stopping.abort();
      return stopped;
    },
  };
}
