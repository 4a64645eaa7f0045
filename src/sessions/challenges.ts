import { accept, positionOutcome, refuse } from '../rules/index.js';
import {
  challengeById,
  challengesSince,
  closeOpenChallenge,
  deleteOpenChallenge,
  putChallenge,
  setChallengeMessage,
} from '../store/challenges.js';
import type { ChallengeRow } from '../store/schema.js';
import { newId } from '../store/ids.js';
import type { Dependencies } from '../dependencies.js';
import { placeColumns, placeOf, type Person, type Place } from './place.js';
import { DAY, type Pace } from './paces.js';
import type { Attempt } from './refusals.js';
import { startOfRow, storedStart } from './session-row.js';
import type { Session } from './session.js';
import { seatRefusal, startSession, type First, type Terms } from './start.js';

export const CHALLENGE_LIFE = DAY;
export const MAX_OPEN_CHALLENGES = 20;

export interface Challenge {
  readonly id: string;
  readonly place: Place;
  readonly challenger: Person;
  /** Null when anyone in the channel may accept. */
  readonly opponentId: string | null;
  readonly terms: Terms;
  readonly messageId: string | null;
  readonly createdAt: number;
}

export type Proposal = Pick<Challenge, 'place' | 'challenger' | 'opponentId' | 'terms'>;

export interface Issued {
  readonly challenge: Challenge;
  /** `unchanged`: the same challenge is already posted. `repeated`: the opponent was already pinged. */
  readonly novelty: 'new' | 'repeated' | 'unchanged';
  /** The message of an open challenge that this one replaces. */
  readonly replacedMessageId?: string;
}

function challengeOf(row: ChallengeRow): Challenge {
  return {
    id: row.id,
    place: placeOf(row),
    challenger: { userId: row.challenger_id, language: row.challenger_language },
    opponentId: row.opponent_id || null,
    terms: {
      start: startOfRow(row),
      first: row.first as First,
      pace: row.pace as Pace,
      rated: row.rated === 1,
      rematchOf: row.rematch_of,
    },
    messageId: row.message_id,
    createdAt: row.created_at,
  };
}

function rowOf({ place, challenger, opponentId, terms }: Proposal, now: number): ChallengeRow {
  const start = storedStart(terms.start);
  return {
    id: newId(),
    ...placeColumns(place),
    challenger_id: challenger.userId,
    challenger_language: challenger.language,
    opponent_id: opponentId ?? '',
    rules: terms.start.rules,
    start,
    first: terms.first,
    pace: terms.pace,
    rated: terms.rated && place.guildId !== null && start === null ? 1 : 0,
    rematch_of: terms.rematchOf,
    open: 1,
    message_id: null,
    created_at: now,
  };
}

const TERM_COLUMNS = ['rules', 'start', 'first', 'pace', 'rated', 'rematch_of'] as const;

/** A challenge still without its message after this long lost it to a crash, and may be posted anew. */
const POSTING_TIME = 3000;

export async function issueChallenge(deps: Dependencies, proposal: Proposal): Promise<Attempt<Issued>> {
  const { place, challenger, opponentId, terms } = proposal;
  if (opponentId === challenger.userId) return refuse({ reason: 'challenge-yourself' });
  if (positionOutcome(terms.start)) return refuse({ reason: 'position-finished' });
  const refusal = await seatRefusal(deps, place, challenger.userId);
  if (refusal) return refuse(refusal);

  const row = rowOf(proposal, deps.now());
  const lapsedAt = row.created_at - CHALLENGE_LIFE;
  const own = await challengesSince(deps.db, 'challenger_id', challenger.userId, lapsedAt);
  const earlier = own.find(
    (other) => other.channel_id === row.channel_id && other.opponent_id === row.opponent_id,
  );
  const posted =
    earlier && (earlier.message_id !== null || row.created_at - earlier.created_at < POSTING_TIME);
  if (posted && earlier.open && TERM_COLUMNS.every((column) => earlier[column] === row[column])) {
    return accept({ challenge: challengeOf(earlier), novelty: 'unchanged' });
  }
  if (own.filter((other) => other.open && other !== earlier).length >= MAX_OPEN_CHALLENGES) {
    return refuse({ reason: 'too-many-challenges', most: MAX_OPEN_CHALLENGES });
  }
  if (!(await putChallenge(deps.db, row, { id: earlier?.id ?? '', lapsedAt })))
    return issueChallenge(deps, proposal);
  const replacedMessageId = (earlier?.open && earlier.message_id) || undefined;
  return accept({ challenge: challengeOf(row), novelty: posted ? 'repeated' : 'new', replacedMessageId });
}

export function noteChallengePosted(
  { db }: Dependencies,
  challenge: Challenge,
  messageId: string,
): Promise<void> {
  return setChallengeMessage(db, challenge.id, messageId);
}

export async function openChallengeById(deps: Dependencies, id: string): Promise<Attempt<Challenge>> {
  const row = await challengeById(deps.db, id);
  const isOpen = row?.open && row.created_at > deps.now() - CHALLENGE_LIFE;
  return isOpen ? accept(challengeOf(row)) : refuse({ reason: 'challenge-gone' });
}

/** Newest first. */
export async function openChallengesIn(deps: Dependencies, place: Place): Promise<Challenge[]> {
  const rows = await challengesSince(deps.db, 'channel_id', place.channelId, deps.now() - CHALLENGE_LIFE);
  return rows.filter((row) => row.open).map(challengeOf);
}

/** `line` is what the challenge's message will shrink to. */
export async function acceptChallenge(
  deps: Dependencies,
  challenge: Challenge,
  person: Person,
  line: string,
): Promise<Attempt<Session>> {
  const { id, place, terms, challenger, opponentId, messageId, createdAt } = challenge;
  if (person.userId === challenger.userId) return refuse({ reason: 'challenge-your-own' });
  if (opponentId !== null && opponentId !== person.userId) return refuse({ reason: 'challenge-not-yours' });
  return startSession(deps, {
    place,
    terms,
    proposer: { kind: 'person', ...challenger, actedAt: createdAt },
    other: { kind: 'person', ...person, actedAt: deps.now() },
    message: messageId === null ? undefined : { id: messageId, line },
    claim: (transaction) => deleteOpenChallenge(transaction, id),
  });
}

/** The challenger withdraws; the one challenged declines. */
export async function closeChallenge(
  { db }: Dependencies,
  { id, challenger, opponentId }: Challenge,
  userId: string,
): Promise<Attempt<'withdrawn' | 'declined'>> {
  if (userId !== challenger.userId && userId !== opponentId) {
    return refuse({ reason: opponentId === null ? 'challenge-open-to-all' : 'challenge-not-yours' });
  }
  if (!(await closeOpenChallenge(db, id))) return refuse({ reason: 'challenge-gone' });
  return accept(userId === opponentId ? 'declined' : 'withdrawn');
}
