import type { PracticeRow } from '../store/analysis-schema.js';
import type { Database } from '../store/schema.js';

export async function upsertPractice(db: Database, row: PracticeRow): Promise<void> {
  await db
    .insertInto('practice')
    .values(row)
    .onConflict((conflict) => conflict.columns(['user_id', 'channel_id']).doUpdateSet(row))
    .execute();
}

export function practiceRow(
  db: Database,
  userId: string,
  channelId: string,
): Promise<PracticeRow | undefined> {
  return db
    .selectFrom('practice')
    .selectAll()
    .where('user_id', '=', userId)
    .where('channel_id', '=', channelId)
    .executeTakeFirst();
}

export async function deletePractice(db: Database, userId: string, channelId: string): Promise<void> {
  await db.deleteFrom('practice').where('user_id', '=', userId).where('channel_id', '=', channelId).execute();
}
