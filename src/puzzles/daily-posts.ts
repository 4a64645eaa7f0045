/** The post of the daily puzzle in a server's channel, and the solvers that it names. */
import type { Dependencies } from '../dependencies.js';
import type { Person } from '../games/game.js';
import { dropUnsent, enqueue, requeue, type Subject } from '../store/outbox.js';
import { inShare, type Share } from '../store/place.js';
import type { Database, PuzzleChannelRow } from '../store/schema.js';
import { DAY } from '../time.js';
import { today } from './streaks.js';

/** At midnight every server is due at once, and games must not wait behind them. */
const POSTS_AT_A_TIME = 25;
/** Longer than a post is brought up to date. */
export const SOLVER_LIFE = 2 * DAY;

function postOf({ guild_id, channel_id, posted_day }: Omit<PuzzleChannelRow, 'shard_key'>): Subject {
  return { kind: 'puzzle', id: [guild_id, channel_id, posted_day].join('-') };
}

/** The channel's posts stay in Discord, and are no longer brought up to date. */
async function forgetPosts(db: Database, { channel_id }: PuzzleChannelRow, except?: Subject): Promise<void> {
  await db
    .deleteFrom('outbox')
    .where((is) => is.and({ kind: 'puzzle', channel_id }))
    .where('subject_id', '<>', except?.id ?? '')
    .execute();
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
  if (row) await forgetPosts(db, row);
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
      // Yesterday's post, if it went out, still follows its solvers through the grace hour.
      await forgetPosts(transaction, row, postOf({ ...row, posted_day: day - 1 }));
      await dropUnsent(transaction, postOf(row));
      await enqueue(transaction, postOf({ ...row, posted_day: day }), place, deps.now());
    });
  }
}

export async function redrawPost(deps: Dependencies, guildId: string, day: number): Promise<void> {
  const channelId = await puzzleChannelOf(deps, guildId);
  if (channelId)
    await requeue(deps.db, postOf({ guild_id: guildId, channel_id: channelId, posted_day: day }), deps.now());
}

/** Has the server's post name a solver. Nothing is stored for a server that has no post. */
export async function noteSolver(
  deps: Dependencies,
  guildId: string,
  day: number,
  { userId, name }: Person,
): Promise<void> {
  if (!(await puzzleChannelOf(deps, guildId))) return;
  await deps.db.transaction().execute(async (db) => {
    const added = await db
      .insertInto('puzzle_solvers')
      .values({ guild_id: guildId, day, user_id: userId, name, created_at: deps.now() })
      .onConflict((conflict) => conflict.doNothing())
      .returning('day')
      .executeTakeFirst();
    if (added) await redrawPost({ ...deps, db }, guildId, day);
  });
}

/** Their names, the quickest first. */
export async function solversOf({ db }: Dependencies, guildId: string, day: number): Promise<string[]> {
  const solvers = db
    .selectFrom('puzzle_solvers')
    .select('name')
    .where((is) => is.and({ guild_id: guildId, day }));
  return (await solvers.orderBy('created_at').execute()).map(({ name }) => name ?? '');
}
