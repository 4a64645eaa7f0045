import type { PlaceColumns } from '../store/schema.js';

/** Where a game is played. */
export interface Place {
  readonly guildId: string | null;
  readonly channelId: string;
  /** Whether the bot may post there unprompted, which a user-installed app may not. */
  readonly canPost: boolean;
}

/** Someone acting now. */
export interface Person {
  readonly userId: string;
  readonly language: string;
}

/** A game can be seen only in its own server or, outside one, in its own channel. */
export function scopeOf(place: Place): string {
  return place.guildId ?? place.channelId;
}

export function placeColumns({ guildId, channelId, canPost }: Place): PlaceColumns {
  return { guild_id: guildId, channel_id: channelId, can_post: canPost ? 1 : 0 };
}

export function placeOf(row: PlaceColumns): Place {
  return { guildId: row.guild_id, channelId: row.channel_id, canPost: row.can_post === 1 };
}
