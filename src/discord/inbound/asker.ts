import {
  ApplicationIntegrationType,
  ChannelType,
  GuildMember,
  InteractionContextType,
  type BaseInteraction,
} from 'discord.js';
import { translator } from '../../language/translate.js';
import { chosenLanguage } from '../../sessions/preferences.js';
import type { CurrentPlace } from '../../sessions/threads.js';
import type { Place } from '../../store/place.js';
import type { Asker, Services } from '../command.js';

/** Modulo the number of shards, Discord's own formula. Events outside a server all go to shard 0. */
export function shardKeyOf(guildId: string | null): number {
  return Number(BigInt(guildId ?? 0) >> 22n);
}

function threadsIn({ channel, appPermissions }: BaseInteraction, canPost: boolean): CurrentPlace['threads'] {
  const holdsThreads =
    channel?.type === ChannelType.GuildText || channel?.type === ChannelType.GuildAnnouncement;
  if (!canPost || !holdsThreads) return 'impossible';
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

export async function askerOf(interaction: BaseInteraction, services: Services): Promise<Asker> {
  const place = currentPlaceOf(interaction);
  const { user, member } = interaction;
  const t = translator((await chosenLanguage(services.deps, place, user.id)) ?? interaction.locale);
  const name = (member instanceof GuildMember ? member.nickname : member?.nick) ?? user.displayName;
  return {
    place,
    t,
    person: { userId: user.id, language: t.language, name, username: user.username },
    ...services,
  };
}
