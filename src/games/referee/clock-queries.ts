import { sql, type Expression, type SqlBool } from 'kysely';
import { inShare, type Share } from '../../store/place.js';
import type { Database, GameRow } from '../../store/schema.js';

/** The games of a share or of some servers, or a single one. */
export type Affected =
  { readonly share: Share } | { readonly scopes: readonly string[] } | { readonly id: string };

function isAffected(games: Affected): Expression<SqlBool> {
  if ('share' in games) return inShare(games.share);
  if ('scopes' in games) return sql<SqlBool>`scope in (${sql.join(games.scopes)}) and ended_at is null`;
  return sql<SqlBool>`id = ${games.id}`;
}

/** The games of a share in which one of the two times has come, longest waiting first. */
export function gamesPast(
  db: Database,
  time: 'deadline' | 'remind_at',
  { now, share, limit }: { now: number; share: Share; limit: number },
): Promise<GameRow[]> {
  return db
    .selectFrom('games')
    .selectAll()
    .where(time, '<=', now)
    .where(inShare(share))
    .orderBy(time)
    .limit(sql.lit(limit))
    .execute();
}

/**
 * Adds `lost` to the spare time of one pace's running clocks. Those whose deadline is before `near` become due
 * at once, with `fresh` to spare.
 */
export async function addSpareTime(
  db: Database,
  games: Affected,
  { pace, lost, now, near, fresh }: { pace: string; lost: number; now: number; near: number; fresh: number },
): Promise<void> {
  await db
    .updateTable('games')
    .set({
      spare: sql`case when deadline < ${near} then ${fresh} else spare + ${lost} end`,
      deadline: sql`case when deadline < ${near} then ${now} else deadline end`,
      remind_at: sql`remind_at + ${lost}`,
      version: sql`version + 1`,
    })
    .where('deadline', 'is not', null)
    .where('clock_running', '=', 1)
    .where('pace', '=', pace)
    .where(isAffected(games))
    .execute();
}

/** Moves the deadlines later than `after` of the clocks that are stopped, which nobody has been shown. */
export async function shiftStoppedClocks(
  db: Database,
  games: Affected,
  shift: number,
  after: number,
): Promise<void> {
  await db
    .updateTable('games')
    .set({ deadline: sql`deadline + ${shift}`, version: sql`version + 1` })
    .where('deadline', '>', after)
    .where('clock_running', '=', 0)
    .where(isAffected(games))
    .execute();
}
