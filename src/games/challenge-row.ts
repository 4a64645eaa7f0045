import { placeColumns, placeOf, type Place } from '../store/place.js';
import type { ChallengeRow } from '../store/schema.js';
import type { Pace } from './paces.js';
import type { Person } from './person.js';
import type { First, Terms } from './start.js';
import { startOfRow, storedStart } from './stored-history.js';

export interface Challenge {
  /** Its game will have the same. */
  readonly id: string;
  readonly place: Place;
  readonly challenger: Person;
  /** Null when anyone in the channel may accept. */
  readonly opponentId: string | null;
  readonly terms: Terms;
  readonly state: ChallengeRow['state'];
  /** Whether the opponent has already been notified of one like it today. */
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
