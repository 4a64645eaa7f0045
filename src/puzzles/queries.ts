import { inShare, type Share } from '../store/place.js';
import type { Database, PuzzleChannelRow } from '../store/schema.js';

export function puzzleChannelRow(db: Database, guildId: string): Promise<PuzzleChannelRow | undefined> {
  return db.selectFrom('puzzle_channels').selectAll().where('guild_id', '=', guildId).executeTakeFirst();
}

export async function insertPuzzleChannel(db: Database, row: PuzzleChannelRow): Promise<void> {
  await db
    .insertInto('puzzle_channels')
    .values(row)
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

/** Gives the row that was deleted. */
export function deletePuzzleChannel(
  db: Database,
  guildId: string,
  channelId?: string,
): Promise<PuzzleChannelRow | undefined> {
  return db
    .deleteFrom('puzzle_channels')
    .where((is) => is.and({ guild_id: guildId, channel_id: channelId }))
    .returningAll()
    .executeTakeFirst();
}

/** Those that have not had the puzzle of `day`. */
export function channelsBehind(
  db: Database,
  share: Share,
  day: number,
  limit: number,
): Promise<PuzzleChannelRow[]> {
  return db
    .selectFrom('puzzle_channels')
    .selectAll()
    .where('posted_day', '<', day)
    .where(inShare(share))
    .limit(limit)
    .execute();
}

/** Compare-and-swap: false if the row is no longer as it was read. */
export async function claimDay(
  db: Database,
  { guild_id, channel_id, posted_day }: PuzzleChannelRow,
  day: number,
): Promise<boolean> {
  const { numUpdatedRows } = await db
    .updateTable('puzzle_channels')
    .set({ posted_day: day })
    .where((is) => is.and({ guild_id, channel_id, posted_day }))
    .executeTakeFirstOrThrow();
  return numUpdatedRows === 1n;
}
