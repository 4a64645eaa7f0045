import type { Database } from './schema.js';

export async function deleteOlder(
  db: Database,
  table: 'events' | 'challenges' | 'reviews',
  time: number,
): Promise<void> {
  await db.deleteFrom(table).where('created_at', '<=', time).execute();
}
