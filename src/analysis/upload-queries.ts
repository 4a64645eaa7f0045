import type { UploadRow } from '../store/analysis-schema.js';
import type { Database } from '../store/schema.js';

/** Replaces the user's last. */
export async function upsertUpload(db: Database, row: UploadRow): Promise<void> {
  await db
    .insertInto('uploads')
    .values(row)
    .onConflict((conflict) => conflict.column('user_id').doUpdateSet(row))
    .execute();
}

export function uploadOf(db: Database, userId: string, id: string): Promise<UploadRow | undefined> {
  return db
    .selectFrom('uploads')
    .selectAll()
    .where('user_id', '=', userId)
    .where('id', '=', id)
    .executeTakeFirst();
}
