import { sql, type Expression, type SqlBool } from 'kysely';
import type { PlaceColumns } from './columns.js';

/** A channel, thread or DM. Its ids are opaque here. */
export interface Place {
  readonly guildId: string | null;
  readonly channelId: string;
  /** The channel of a public thread. A private thread has none, since that channel's readers may not see it. */
  readonly parentId: string | null;
  /** Whether the bot may post there unprompted, which a user-installed app may not. */
  readonly canPost: boolean;
  /** Says which `Share` the place falls in. */
  readonly shardKey: number;
}

/** One of `count` parts into which the places are divided, so that several processes can serve them. */
export interface Share {
  readonly index: number;
  readonly count: number;
}

/** A game can be seen only in its own server or, outside one, in its own channel. */
export function scopeOf(place: Place): string {
  return place.guildId ?? place.channelId;
}

export function placeColumns(place: Place): PlaceColumns {
  return {
    guild_id: place.guildId,
    channel_id: place.channelId,
    parent_id: place.parentId,
    can_post: place.canPost ? 1 : 0,
    scope: scopeOf(place),
    shard_key: place.shardKey,
  };
}

export function placeOf(row: PlaceColumns): Place {
  return {
    guildId: row.guild_id,
    channelId: row.channel_id,
    parentId: row.parent_id,
    canPost: row.can_post === 1,
    shardKey: row.shard_key,
  };
}

/** A condition on any table that has the columns of a place. */
export function inShare({ index, count }: Share): Expression<SqlBool> {
  return sql<SqlBool>`shard_key % ${sql.lit(count)} = ${sql.lit(index)}`;
}

/** The servers of a share that the bot had joined, or all the places of one server. */
export type Region = { readonly share: Share } | { readonly scope: string };

export const PLACE_COLUMNS = [
  'guild_id',
  'channel_id',
  'parent_id',
  'can_post',
  'scope',
  'shard_key',
] as const;

export function inRegion(region: Region): Expression<SqlBool> {
  return 'scope' in region
    ? sql<SqlBool>`scope = ${region.scope}`
    : sql<SqlBool>`guild_id is not null and can_post = 1 and ${inShare(region.share)}`;
}
