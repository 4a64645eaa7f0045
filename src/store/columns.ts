// Discord ids are text, times are milliseconds since 1970, and truth is 0 or 1: SQLite has no booleans.
export type Flag = 0 | 1;

/** A `Place`, as stored. */
export interface PlaceColumns {
  guild_id: string | null;
  channel_id: string;
  parent_id: string | null;
  can_post: Flag;
  /** The server, or outside one the channel. */
  scope: string;
  shard_key: number;
}
