import type { AnalysisBoardRow } from '../store/analysis-schema.js';
import type { Database } from '../store/schema.js';

export function analysisBoardById(db: Database, id: string): Promise<AnalysisBoardRow | undefined> {
  return db.selectFrom('analysis_boards').selectAll().where('id', '=', id).executeTakeFirst();
}

/** The last used first. */
export function analysisBoardsOf(db: Database, userId: string): Promise<AnalysisBoardRow[]> {
  return db
    .selectFrom('analysis_boards')
    .selectAll()
    .where('user_id', '=', userId)
    .orderBy('used_at', 'desc')
    .execute();
}

/** Stores a board, and drops the same user's least wanted beyond `kept`. */
export async function insertAnalysisBoard(db: Database, row: AnalysisBoardRow, kept: number): Promise<void> {
  const wanted = db
    .selectFrom('analysis_boards')
    .select('id')
    .where('user_id', '=', row.user_id)
    .orderBy('edited', 'desc')
    .orderBy('used_at', 'desc')
    .limit(kept - 1);
  await db
    .deleteFrom('analysis_boards')
    .where('user_id', '=', row.user_id)
    .where('id', 'not in', wanted)
    .execute();
  await db.insertInto('analysis_boards').values(row).execute();
}

/** Compare-and-swap: writes only over the revision before this one. */
export async function swapAnalysisBoard(db: Database, { id, ...row }: AnalysisBoardRow): Promise<boolean> {
  const { numUpdatedRows } = await db
    .updateTable('analysis_boards')
    .set(row)
    .where('id', '=', id)
    .where('revision', '=', row.revision - 1)
    .executeTakeFirstOrThrow();
  return numUpdatedRows === 1n;
}
