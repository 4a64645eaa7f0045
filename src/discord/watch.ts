import { setTimeout as sleep } from 'node:timers/promises';
import { Events, type Client } from 'discord.js';
import { keepTime, runClocks } from '../sessions/clocks.js';
import { deleteExpired } from '../sessions/housekeeping.js';
import { dueSessions } from '../sessions/owed.js';
import type { Services } from './command.js';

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

export function startWatch(client: Client, { club, courier, log }: Services, timing: WatchTiming): Watch {
  const connected = new Set<number>();
  /** The shards whose time has been kept without a break. Any other is given back the gap, however short. */
  const steady = new Set<number>();
  const stopping = new AbortController();
  let reachedDatabase = false;

  client.on(Events.ShardReady, (shard) => connected.add(shard));
  client.on(Events.ShardResume, (shard) => connected.add(shard));
  const lose = (shard: number): void => {
    connected.delete(shard);
    steady.delete(shard);
  };
  client.on(Events.ShardReconnecting, lose).on(Events.ShardDisconnect, (_event, shard) => lose(shard));

  async function round(number: number): Promise<void> {
    if (!client.isReady() || connected.size === 0) return;
    const shards = { ids: [...connected], count: client.options.shardCount! };
    for (const shard of shards.ids) {
      await keepTime(club, shard, shards.count, steady.has(shard) ? timing.longestRound : 0);
      if (connected.has(shard)) steady.add(shard);
    }
    await runClocks(club, shards);
    if (courier.load() < MAX_IN_HAND) {
      for (const session of await dueSessions(club, shards, MAX_IN_HAND)) courier.attend(session);
    }
    if (number % ROUNDS_PER_CLEAN_UP === 0) await deleteExpired(club);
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
    isHealthy: () => reachedDatabase && client.isReady() && connected.size === client.ws.shards.size,
    stop() {
      stopping.abort();
      return stopped;
    },
  };
}
