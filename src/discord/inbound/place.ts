/** Where an interaction comes from, and what the bot and the user may do there. */
import {
  ApplicationIntegrationType,
  ChannelType,
  GuildMember,
  InteractionContextType,
  type BaseInteraction,
} from 'discord.js';
import type { Place } from '../../store/place.js';

/** Where someone is acting now. */
export interface CurrentPlace extends Place {
  /** Whether the bot may open a thread there. In a DM, a thread or a forum there can be none. */
  readonly threads: 'allowed' | 'denied' | 'impossible';
}

/** The kinds of channel that can hold threads. */
export const WITH_THREADS = [ChannelType.GuildText, ChannelType.GuildAnnouncement];

/** Modulo the number of shards, Discord's own formula. Events outside a server all go to shard 0. */
export function shardKeyOf(guildId: string | null): number {
  return Number(BigInt(guildId ?? 0) >> 22n);
}

function threadsIn({ channel, appPermissions }: BaseInteraction, canPost: boolean): CurrentPlace['threads'] {
  if (!canPost || !channel || !WITH_THREADS.includes(channel.type)) return 'impossible';
  return appPermissions.has(['ViewChannel', 'CreatePublicThreads', 'SendMessagesInThreads'])
    ? 'allowed'
    : 'denied';
}

/** A server can install the commands alone. It then counts as their owner, though the bot is no member. */
export function hasCommandsWithoutBot({
  guildId,
  guild,
  authorizingIntegrationOwners,
}: BaseInteraction): boolean {
  const isInstalled = authorizingIntegrationOwners[ApplicationIntegrationType.GuildInstall] !== undefined;
  return guildId !== null && isInstalled && guild === null;
}

export function currentPlaceOf(interaction: BaseInteraction): CurrentPlace {
  const { guildId, channelId, channel, context } = interaction;
  if (channelId === null) throw new Error('an interaction came from no channel');
  const canPost =
    guildId === null ? context !== InteractionContextType.PrivateChannel : interaction.guild !== null;
  const parentId =
    channel?.isThread() && channel.type !== ChannelType.PrivateThread ? channel.parentId : null;
  return {
    guildId,
    channelId,
    parentId,
    canPost,
    shardKey: shardKeyOf(guildId),
    threads: threadsIn(interaction, canPost),
  };
}

/** Whether the user can read a place of this server. If that cannot be told, as of a private thread, they cannot. */
export function canSee({ channelId, guild, member }: BaseInteraction, place: Place): boolean {
  if (place.channelId === channelId || place.parentId === channelId) return true;
  const channel = guild?.channels.cache.get(place.parentId ?? place.channelId);
  if (!channel || channel.type === ChannelType.PrivateThread || !(member instanceof GuildMember))
    return false;
  return channel.permissionsFor(member).has('ViewChannel');
}

/** Whether the bot can call someone there unprompted, which takes more rights than answering a command does. */
export function canCall(interaction: BaseInteraction): boolean {
  const send = interaction.channel?.isThread() ? 'SendMessagesInThreads' : 'SendMessages';
  const isAllowed = interaction.guildId === null || interaction.appPermissions.has(['ViewChannel', send]);
  return currentPlaceOf(interaction).canPost && isAllowed;
}
