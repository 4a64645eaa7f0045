import { Events, type Client } from 'discord.js';
import type { Dependencies } from '../dependencies.js';
import type { Referee } from '../referee/referee.js';
import { closeGamesIn } from '../sessions/play.js';
import type { Tasks } from '../tasks.js';

/** Calls off the games of a place that is deleted, and gives back the time that a server spends in an outage. */
export function followPlaces(client: Client, deps: Dependencies, referee: Referee, tasks: Tasks): void {
  const close = (scope: string, channelId?: string): void =>
    tasks.run('close the games of a deleted place', () => closeGamesIn(deps, scope, channelId));
  client.on(Events.GuildDelete, (guild) => close(guild.id));
  client.on(Events.ThreadDelete, (thread) => close(thread.guildId, thread.id));
  client.on(Events.ChannelDelete, (channel) => {
    // Its threads go with it, and no event is promised for them.
    const threads = 'threads' in channel ? channel.threads.cache.keys() : [];
    for (const id of [channel.id, ...threads]) close(channel.isDMBased() ? id : channel.guildId, id);
  });

  const outSince = new Map<string, number>();
  client.on(Events.GuildUnavailable, ({ id }) => outSince.set(id, outSince.get(id) ?? deps.now()));
  client.on(Events.GuildAvailable, ({ id }) => {
    const since = outSince.get(id);
    outSince.delete(id);
    if (since) referee.serverWasOut(id, since);
  });
}
