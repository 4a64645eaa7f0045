import type { Database, PlayerRow } from '../store/schema.js';

export function playerById(db: Database, userId: string): Promise<PlayerRow | undefined> {
  return db.selectFrom('players').selectAll().where('user_id', '=', userId).executeTakeFirst();
}

/** Creates the player's row if there is none. */
export async function updatePlayer(
  db: Database,
  userId: string,
  changes: Partial<Omit<PlayerRow, 'user_id'>>,
): Promise<void> {
  await db
    .insertInto('players')
    .values({ user_id: userId, lessons: '', puzzle_best_streak: 0, ...changes })
    .onConflict((conflict) => conflict.column('user_id').doUpdateSet(changes))
    .execute();
}
