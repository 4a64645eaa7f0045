/**
 * Calls off the games of places that are gone. It reads the gateway's own events, since discord.js keeps
 * quiet about whatever is not in its cache.
 */
import {
  Events,
  GatewayDispatchEvents as Event,
  Routes,
  type Client,
  type GatewayDispatchPayload,
} from 'discord.js';
import PQueue from 'p-queue';
import type { Dependencies } from '../dependencies.js';
import { retryWaitingRows } from '../store/outbox.js';
import { scopeOf, type Place, type Region } from '../store/place.js';
import type { Tasks } from '../tasks.js';
import { isPlaceGone, isRefused } from './errors.js';

export interface PlaceParts {
  readonly deps: Dependencies;
  readonly tasks: Tasks;
}

function idsOf(places: readonly { id: string }[]): Set<string> {
  return new Set(places.map(({ id }) => id));
}

/** Tells every feature that a server is lost, or only `channelId` and its threads. */
export async function closePlace(deps: Dependencies, scope: string, channelId?: string): Promise<void> {
  for (const { onPlaceGone } of deps.features) await onPlaceGone?.(deps, scope, channelId);
}

async function inUse(
  deps: Dependencies,
  region: Region,
  idOf: (place: Place) => string,
): Promise<Set<string>> {
  const ids = new Set<string>();
  for (const { placesInUse } of deps.features)
    for (const place of (await placesInUse?.(deps, region)) ?? []) ids.add(idOf(place));
  return ids;
}

/** Returns a way to drop the checks that have not begun. */
export function followPlaces(client: Client, { deps, tasks }: PlaceParts): () => void {
  // One server at a time, since every one of them arrives at each login.
  const checks = new PQueue({ concurrency: 1 });
  let isStopped = false;

  function close(scope: string, channelId?: string): void {
    tasks.run('close the games of a deleted place', () => closePlace(deps, scope, channelId));
  }

  /** A login lists all of the shard's servers, so the bot was removed from any other while it was away. */
  async function checkServers(index: number, listed: ReadonlySet<string>): Promise<void> {
    client.guilds.cache.sweep(({ id, shardId }) => shardId === index && !listed.has(id));
    for (const id of await inUse(deps, { share: { index, count: client.options.shardCount! } }, scopeOf))
      if (!listed.has(id)) close(id);
  }

  /** A server comes without its archived threads, so only Discord can say whether the unlisted are gone. */
  async function checkChannels(guildId: string, listed: ReadonlySet<string>): Promise<void> {
    for (const id of isStopped ? [] : await inUse(deps, { scope: guildId }, ({ channelId }) => channelId)) {
      if (listed.has(id) || isStopped) continue;
      await client.rest.get(Routes.channel(id)).catch((error: unknown) => {
        if (isPlaceGone(error)) close(guildId, id);
        else if (!isRefused(error)) throw error;
      });
    }
  }

  function checkSoon(guildId: string, listed: readonly { id: string }[]): void {
    tasks.run('look for deleted channels', () => checks.add(() => checkChannels(guildId, idsOf(listed))));
  }

  function closeChannel(id: string, guildId: string | undefined): void {
    close(guildId ?? id, id);
    // Its private threads go with it, and no event is promised for them.
    const channels = [...(client.guilds.cache.get(guildId ?? '')?.channels.cache.values() ?? [])];
    if (guildId)
      checkSoon(
        guildId,
        channels.filter(({ parentId }) => parentId !== id),
      );
  }

  client.on(Events.Raw, ({ t: event, d: data }: GatewayDispatchPayload, shard: number) => {
    if (event === Event.Ready)
      tasks.run('look for lost servers', () => checkServers(shard, idsOf(data.guilds)));
    if (event === Event.GuildCreate && !data.unavailable)
      checkSoon(data.id, [...data.channels, ...data.threads]);
    if (event === Event.GuildDelete && !data.unavailable) close(data.id);
    if (event === Event.ChannelDelete) closeChannel(data.id, data.guild_id);
    if (event === Event.ThreadDelete) close(data.guild_id, data.id);
  });

  // Unlike the raw event, this one comes only when the bot is invited, and not at each login.
  client.on(Events.GuildCreate, ({ id }) =>
    tasks.run('post what a server has missed', () => retryWaitingRows(deps.db, id, deps.now())),
  );
  return () => void (isStopped = true);
}
