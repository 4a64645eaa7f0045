import { ChannelType, Events, type Client, type Guild } from 'discord.js';
import type { Dependencies } from '../dependencies.js';
import { isFirstDelivery } from '../store/events.js';
import type { Tasks } from '../tasks.js';
import { HOUR } from '../time.js';
import { shardKeyOf } from './inbound/place.js';

/** The system channel if the bot may post there, or else the first that everyone can read where it may. */
function channelToGreet(guild: Guild): string | undefined {
  const bot = guild.members.me;
  const textChannels = guild.channels.cache
    .filter((channel) => channel.type === ChannelType.GuildText)
    .filter((channel) => channel.permissionsFor(guild.roles.everyone).has('ViewChannel'))
    .sort((one, other) => one.rawPosition - other.rawPosition);
  return [guild.systemChannel, ...textChannels.values()].find(
    (channel) => bot && channel?.permissionsFor(bot).has(['ViewChannel', 'SendMessages']),
  )?.id;
}

/** Tells the features of each server that the bot joins, or joined just before it started. */
export function followArrivals(client: Client, deps: Dependencies, tasks: Tasks): void {
  function greet(guild: Guild): void {
    const { id: guildId, joinedTimestamp } = guild;
    // Events are remembered for an hour, so an older arrival could not be told from one already announced.
    const channelId = deps.now() - joinedTimestamp < HOUR && channelToGreet(guild);
    if (!channelId) return;
    const place = { guildId, channelId, parentId: null, canPost: true, shardKey: shardKeyOf(guildId) };
    tasks.run('greet a new server', async () => {
      if (!(await isFirstDelivery(deps.db, `joined ${guildId} ${joinedTimestamp}`, deps.now()))) return;
      for (const { onServerJoined } of deps.features) await onServerJoined?.(deps, place);
    });
  }

  client.on(Events.GuildCreate, greet);
  client.once(Events.ClientReady, () => client.guilds.cache.forEach(greet));
}
