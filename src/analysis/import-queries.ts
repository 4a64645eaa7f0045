import type { Database, ImportRow } from '../store/schema.js';

export function importById(db: Database, id: string): Promise<ImportRow | undefined> {
  return db.selectFrom('imports').selectAll().where('id', '=', id).executeTakeFirst();
}

export async function importIdOf(db: Database, userId: string, record: string): Promise<string | undefined> {
  const query = db
    .selectFrom('imports')
    .select('id')
    .where('user_id', '=', userId)
    .where('record', '=', record);
  return (await query.executeTakeFirst())?.id;
}

/** Stores a record, and drops the same user's oldest beyond the `kept` newest, with their reviews. */
export async function insertImport(db: Database, row: ImportRow, kept: number): Promise<void> {
  const own = db.selectFrom('imports').select('id').where('user_id', '=', row.user_id);
  const oldest = own.where('id', 'not in', own.orderBy('created_at', 'desc').limit(kept - 1));
  await db.deleteFrom('reviews').where('id', 'in', oldest).execute();
  await db.deleteFrom('imports').where('id', 'in', oldest).execute();
  await db.insertInto('imports').values(row).execute();
}

export async function reviewById(db: Database, id: string): Promise<string | undefined> {
  return (await db.selectFrom('reviews').select('analysis').where('id', '=', id).executeTakeFirst())
    ?.analysis;
}

export async function upsertReview(db: Database, id: string, analysis: string, now: number): Promise<void> {
  await db
    .insertInto('reviews')
    .values({ id, analysis, created_at: now })
    .onConflict((conflict) => conflict.column('id').doUpdateSet({ analysis, created_at: now }))
    .execute();
}
