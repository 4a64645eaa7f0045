import type { ChallengeRow, Database } from './schema.js';

export function challengeById(db: Database, id: string): Promise<ChallengeRow | undefined> {
  return db.selectFrom('challenges').selectAll().where('id', '=', id).executeTakeFirst();
}

/** Closed ones included, newest first. */
export function challengesSince(
  db: Database,
  column: 'channel_id' | 'challenger_id',
  id: string,
  since: number,
): Promise<ChallengeRow[]> {
  return db
    .selectFrom('challenges')
    .selectAll()
    .where(column, '=', id)
    .where('created_at', '>', since)
    .orderBy('created_at', 'desc')
    .execute();
}

/**
 * Stores a challenge in place of the same people's earlier one in the channel, if that has lapsed or is
 * the one named. Returns false if another got there first.
 */
export async function putChallenge(
  db: Database,
  row: ChallengeRow,
  replacing: { id: string; lapsedAt: number },
): Promise<boolean> {
  const stored = await db
    .insertInto('challenges')
    .values(row)
    .onConflict((conflict) =>
      conflict
        .columns(['channel_id', 'challenger_id', 'opponent_id'])
        .doUpdateSet(row)
        .where((is) =>
          is('challenges.id', '=', replacing.id).or('challenges.created_at', '<=', replacing.lapsedAt),
        ),
    )
    .returning('id')
    .execute();
  return stored.length === 1;
}

export async function setChallengeMessage(db: Database, id: string, messageId: string): Promise<void> {
  await db.updateTable('challenges').set({ message_id: messageId }).where('id', '=', id).execute();
}

/** Each of these two is true for one caller only, however many race. */
export async function closeOpenChallenge(db: Database, id: string): Promise<boolean> {
  const query = db.updateTable('challenges').set({ open: 0 }).where('id', '=', id).where('open', '=', 1);
  return (await query.executeTakeFirstOrThrow()).numUpdatedRows === 1n;
}

export async function deleteOpenChallenge(db: Database, id: string): Promise<boolean> {
  const query = db.deleteFrom('challenges').where('id', '=', id).where('open', '=', 1);
  return (await query.executeTakeFirstOrThrow()).numDeletedRows === 1n;
}
