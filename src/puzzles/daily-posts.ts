/** The channel in which a server has the daily puzzle posted. */
import type { Dependencies } from '../dependencies.js';
import { dropUnsent, enqueue, type Subject } from '../store/outbox.js';
import { inShare, type Share } from '../store/place.js';
import type { PuzzleChannelRow } from '../store/schema.js';
import { today } from './streaks.js';

/** At midnight every server is due at once, and games must not wait behind them. */
const POSTS_AT_A_TIME = 25;

function postOf({ guild_id, channel_id, posted_day }: PuzzleChannelRow): Subject {
  return { kind: 'puzzle', id: [guild_id, channel_id, posted_day].join('-') };
}

export function readPuzzlePostId(id: string): { guildId: string; day: number } {
  const [guildId = '', , day] = id.split('-');
  return { guildId, day: Number(day) };
}

export async function puzzleChannelOf({ db }: Dependencies, guildId: string): Promise<string | undefined> {
  const query = db.selectFrom('puzzle_channels').select('channel_id').where('guild_id', '=', guildId);
  return (await query.executeTakeFirst())?.channel_id;
}

/** With `channelId`, stops them only if that is the channel where they are posted. */
export async function stopDailyPuzzles(
  { db }: Dependencies,
  guildId: string,
  channelId?: string,
): Promise<void> {
  const row = await db
    .deleteFrom('puzzle_channels')
    .where((is) => is.and({ guild_id: guildId, channel_id: channelId }))
    .returningAll()
    .executeTakeFirst();
  if (row) await dropUnsent(db, postOf(row));
}

/** A new channel gets today's puzzle at once. */
export async function startDailyPuzzles(
  deps: Dependencies,
  { guildId, channelId, shardKey }: { guildId: string; channelId: string; shardKey: number },
): Promise<void> {
  if ((await puzzleChannelOf(deps, guildId)) === channelId) return;
  await stopDailyPuzzles(deps, guildId);
  await deps.db
    .insertInto('puzzle_channels')
    .values({ guild_id: guildId, channel_id: channelId, shard_key: shardKey, posted_day: 0 })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

/** The day is claimed by compare-and-swap in the transaction that enqueues its post, so only one process posts it. */
export async function postDailyPuzzles(deps: Dependencies, share: Share): Promise<void> {
  const day = today(deps);
  const behind = deps.db
    .selectFrom('puzzle_channels')
    .selectAll()
    .where('posted_day', '<', day)
    .where(inShare(share));
  for (const row of await behind.limit(POSTS_AT_A_TIME).execute()) {
    const { guild_id, channel_id, shard_key, posted_day } = row;
    const place = {
      guildId: guild_id,
      channelId: channel_id,
      parentId: null,
      canPost: true,
      shardKey: shard_key,
    };
    await deps.db.transaction().execute(async (transaction) => {
      const { numUpdatedRows } = await transaction
        .updateTable('puzzle_channels')
        .set({ posted_day: day })
        .where((is) => is.and({ guild_id, channel_id, posted_day }))
        .executeTakeFirstOrThrow();
      if (numUpdatedRows === 0n) return;
      await dropUnsent(transaction, postOf(row));
      await enqueue(transaction, postOf({ ...row, posted_day: day }), place, deps.now());
    });
  }
}
