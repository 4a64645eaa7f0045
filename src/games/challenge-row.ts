import { sql } from 'kysely';
import { placeColumns, placeOf, type Place } from '../store/place.js';
import type { ChallengeRow, Database } from '../store/schema.js';
import type { Person } from './game.js';
import type { Pace } from './paces.js';
import type { First, Terms } from './start.js';
import { startOfRow, storedStart } from './stored-history.js';

export interface Challenge {
  /** Its game will have the same. */
  readonly id: string;
  readonly place: Place;
  readonly challenger: Person;
  /** Null when anyone in the channel may accept. */
  readonly opponentId: string | null;
  /** Null in a challenge from before 1.2.0. */
  readonly opponentName: string | null;
  /** Whether this challenge asks the original challenger to confirm, because their challenge was accepted late. */
  readonly confirms: boolean;
  readonly terms: Terms;
  readonly state: ChallengeRow['state'];
  /** Whether the opponent has already been notified of a similar challenge today. */
  readonly repeated: boolean;
  readonly createdAt: number;
}

export function challengeOf(row: ChallengeRow): Challenge {
  return {
    id: row.id,
    place: placeOf(row),
    challenger: {
      userId: row.challenger_id,
      name: row.challenger_name,
      username: row.challenger_username,
      language: row.challenger_language,
    },
    opponentId: row.opponent_id || null,
    opponentName: row.opponent_name,
    confirms: row.confirms === 1,
    terms: {
      start: startOfRow(row),
      first: row.first as First,
      pace: row.pace as Pace,
      rated: row.rated === 1,
      thread: row.thread === null ? null : row.thread === 1,
      rematchOf: row.rematch_of,
    },
    state: row.state,
    repeated: row.repeated === 1,
    createdAt: row.created_at,
  };
}

export function rowOfChallenge({
  id,
  place,
  challenger,
  opponentId,
  terms,
  ...rest
}: Challenge): ChallengeRow {
  const start = storedStart(terms.start);
  return {
    id,
    ...placeColumns(place),
    challenger_id: challenger.userId,
    challenger_name: challenger.name,
    challenger_username: challenger.username,
    challenger_language: challenger.language,
    opponent_id: opponentId ?? '',
    opponent_name: rest.opponentName,
    confirms: rest.confirms ? 1 : 0,
    rules: terms.start.rules,
    start,
    first: terms.first,
    pace: terms.pace,
    rated: terms.rated && place.guildId !== null && start === null ? 1 : 0,
    thread: terms.thread === null ? null : terms.thread ? 1 : 0,
    rematch_of: terms.rematchOf,
    state: rest.state,
    repeated: rest.repeated ? 1 : 0,
    created_at: rest.createdAt,
  };
}

export function challengeById(db: Database, id: string): Promise<ChallengeRow | undefined> {
  return db.selectFrom('challenges').selectAll().where('id', '=', id).executeTakeFirst();
}

/** Closed ones included. */
export function challengesBy(db: Database, challengerId: string): Promise<ChallengeRow[]> {
  return db.selectFrom('challenges').selectAll().where('challenger_id', '=', challengerId).execute();
}

/** In a channel and its threads, newest first. */
export function openChallengeRowsIn(db: Database, channelId: string): Promise<ChallengeRow[]> {
  return db
    .selectFrom('challenges')
    .selectAll()
    .where((is) => is.or({ channel_id: channelId, parent_id: channelId }))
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

/** False if the challenger has an open challenge to the same opponent in the same channel. */
export async function insertChallenge(db: Database, row: ChallengeRow): Promise<boolean> {
  const query = db
    .insertInto('challenges')
    .values(row)
    .onConflict((conflict) => conflict.doNothing());
  return (await query.executeTakeFirstOrThrow()).numInsertedOrUpdatedRows === 1n;
}

/** Closes the open challenges among `ids` in one statement, so that racing callers cannot each get some. */
export async function closeOpenChallenges(
  db: Database,
  ids: readonly string[],
  state: ChallengeRow['state'],
): Promise<string[]> {
  const query = db
    .updateTable('challenges')
    .set({ state })
    .where('id', 'in', ids)
    .where('state', '=', 'open');
  return (await query.returning('id').execute()).map(({ id }) => id);
}

export async function deleteChallenge(db: Database, id: string): Promise<void> {
  await db.deleteFrom('challenges').where('id', '=', id).execute();
}
