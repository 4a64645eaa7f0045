import { sql } from 'kysely';
import type { ChallengeRow, Database } from '../store/schema.js';

export function challengeById(db: Database, id: string): Promise<ChallengeRow | undefined> {
  return db.selectFrom('challenges').selectAll().where('id', '=', id).executeTakeFirst();
}

/** Closed ones included. */
export function challengesBy(db: Database, challengerId: string): Promise<ChallengeRow[]> {
  return db.selectFrom('challenges').selectAll().where('challenger_id', '=', challengerId).execute();
}

/** Newest first. */
export function openChallengeRowsIn(db: Database, channelId: string): Promise<ChallengeRow[]> {
  return db
    .selectFrom('challenges')
    .selectAll()
    .where('channel_id', '=', channelId)
    .where('state', '=', sql.lit('open'))
    .orderBy('created_at', 'desc')
    .execute();
}

export function openChallengesBefore(db: Database, time: number): Promise<ChallengeRow[]> {
  return db
    .selectFrom('challenges')
    .selectAll()
    .where('created_at', '<=', time)
    .where('state', '=', 'open')
    .execute();
}

/** Each of these three is true for one caller only, however many race. */
export async function insertChallenge(db: Database, row: ChallengeRow): Promise<boolean> {
  const query = db
    .insertInto('challenges')
    .values(row)
    .onConflict((conflict) => conflict.doNothing());
  return (await query.executeTakeFirstOrThrow()).numInsertedOrUpdatedRows === 1n;
}

export async function closeOpenChallenge(
  db: Database,
  id: string,
  state: ChallengeRow['state'],
): Promise<boolean> {
  const query = db.updateTable('challenges').set({ state }).where('id', '=', id).where('state', '=', 'open');
  return (await query.executeTakeFirstOrThrow()).numUpdatedRows === 1n;
}

export async function deleteOpenChallenge(db: Database, id: string): Promise<boolean> {
  const query = db.deleteFrom('challenges').where('id', '=', id).where('state', '=', 'open');
  return (await query.executeTakeFirstOrThrow()).numDeletedRows === 1n;
}
