/** The channel in which a server has the daily puzzle posted. */
import type { Dependencies } from '../dependencies.js';
import { dropUnsent, enqueue, type Subject } from '../store/outbox.js';
import type { Share } from '../store/place.js';
import type { PuzzleChannelRow } from '../store/schema.js';
import {
  channelsBehind,
  claimDay,
  deletePuzzleChannel,
  insertPuzzleChannel,
  puzzleChannelRow,
} from './queries.js';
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
  return (await puzzleChannelRow(db, guildId))?.channel_id;
}

/** With `channelId`, only if that is the server's channel for them. */
export async function stopDailyPuzzles(
  { db }: Dependencies,
  guildId: string,
  channelId?: string,
): Promise<void> {
  const row = await deletePuzzleChannel(db, guildId, channelId);
  if (row) await dropUnsent(db, postOf(row));
}

/** A new channel gets today's puzzle at once. */
export async function startDailyPuzzles(
  deps: Dependencies,
  { guildId, channelId, shardKey }: { guildId: string; channelId: string; shardKey: number },
): Promise<void> {
  if ((await puzzleChannelOf(deps, guildId)) === channelId) return;
  await stopDailyPuzzles(deps, guildId);
  await insertPuzzleChannel(deps.db, {
    guild_id: guildId,
    channel_id: channelId,
    shard_key: shardKey,
    posted_day: 0,
  });
}

/** The day is claimed in the transaction that enqueues its post, so that of several processes one posts it, once. */
export async function postDailyPuzzles(deps: Dependencies, share: Share): Promise<void> {
  const day = today(deps);
  for (const row of await channelsBehind(deps.db, share, day, POSTS_AT_A_TIME)) {
    const place = {
      guildId: row.guild_id,
      channelId: row.channel_id,
      parentId: null,
      canPost: true,
      shardKey: row.shard_key,
    };
    await deps.db.transaction().execute(async (transaction) => {
      if (!(await claimDay(transaction, row, day))) return;
      await dropUnsent(transaction, postOf(row));
      await enqueue(transaction, postOf({ ...row, posted_day: day }), place, deps.now());
    });
  }
}
