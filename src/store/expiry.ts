import type { Database } from './schema.js';

export async function deleteOlder(
  db: Database,
  table: 'events' | 'challenges' | 'reviews' | 'uploads',
  time: number,
): Promise<void> {
  await db.deleteFrom(table).where('created_at', '<=', time).execute();
}

export async function deleteUnused(
  db: Database,
  table: 'analysis_boards' | 'practice',
  time: number,
): Promise<void> {
  await db.deleteFrom(table).where('used_at', '<=', time).execute();
}
