import type { Dependencies } from '../dependencies.js';
import { accept, refuse } from '../rules/index.js';
import { newId } from '../store/ids.js';
import { enqueue, HEAD_START, requeue } from '../store/outbox.js';
import type { Place } from '../store/place.js';
import type { ChallengeRow, Database } from '../store/schema.js';
import { DAY } from '../time.js';
import {
  challengeById,
  challengesBy,
  closeOpenChallenge,
  deleteOpenChallenge,
  insertChallenge,
  openChallengeRowsIn,
  openChallengesBefore,
} from './challenge-queries.js';
import { challengeOf, rowOfChallenge, type Challenge } from './challenge-row.js';
import type { SeatedGame } from './game.js';
import type { Person } from './person.js';
import type { Attempt } from './refusals.js';
import { findRoom, startGame } from './start.js';
import { cardOf } from './subjects.js';
import type { CurrentPlace } from '../../commands/games/threads.js';

export const CHALLENGE_LIFE = DAY;
export const MAX_OPEN_CHALLENGES = 20;

const TERM_COLUMNS = ['rules', 'start', 'first', 'pace', 'rated', 'thread'] as const;
/** A challenge takes the place of an open one that has these in common with it. */
const IDENTITY_COLUMNS = ['channel_id', 'opponent_id', 'rematch_of'] as const;

function isCurrent(row: ChallengeRow, now: number): boolean {
  return row.created_at > now - CHALLENGE_LIFE;
}

async function close(
  transaction: Database,
  id: string,
  state: Challenge['state'],
  dueAt: number,
): Promise<boolean> {
  const closed = await closeOpenChallenge(transaction, id, state);
  if (closed) await requeue(transaction, cardOf({ id }), dueAt);
  return closed;
}

/** `isNew` is false if the very same challenge was open already. */
export async function issueChallenge(
  deps: Dependencies,
  place: CurrentPlace,
  proposal: Pick<Challenge, 'challenger' | 'opponentId' | 'terms'>,
): Promise<Attempt<{ challenge: Challenge; isNew: boolean }>> {
  const { challenger, opponentId, terms } = proposal;
  if (opponentId === challenger.userId) return refuse({ reason: 'challenge-yourself' });
  const room = await findRoom(deps, place, { userIds: [challenger.userId], terms, betweenPeople: true });
  if (!room.ok) return room;

  const now = deps.now();
  const row = rowOfChallenge({
    ...proposal,
    id: newId(),
    place,
    state: 'open',
    repeated: false,
    createdAt: now,
  });
  const own = await challengesBy(deps.db, challenger.userId);
  const alike = own.filter((other) => IDENTITY_COLUMNS.every((column) => other[column] === row[column]));
  const earlier = alike.find(({ state }) => state === 'open');
  if (earlier && isCurrent(earlier, now) && TERM_COLUMNS.every((column) => earlier[column] === row[column]))
    return accept({ challenge: challengeOf(earlier), isNew: false });
  if (own.filter((other) => other.state === 'open' && other !== earlier).length >= MAX_OPEN_CHALLENGES)
    return refuse({ reason: 'too-many-challenges', most: MAX_OPEN_CHALLENGES });

  row.repeated = alike.some((other) => isCurrent(other, now)) ? 1 : 0;
  const stored = await deps.db.transaction().execute(async (transaction) => {
    if (earlier) await close(transaction, earlier.id, 'replaced', now);
    if (!(await insertChallenge(transaction, row))) return false;
    await enqueue(transaction, cardOf(row), place, now + HEAD_START);
    return true;
  });
  return stored
    ? accept({ challenge: challengeOf(row), isNew: true })
    : issueChallenge(deps, place, proposal);
}

/** Open or closed, for as long as it is stored. */
export async function findChallenge({ db }: Dependencies, id: string): Promise<Challenge | undefined> {
  const row = await challengeById(db, id);
  return row && challengeOf(row);
}

export async function openChallengeById({ db, now }: Dependencies, id: string): Promise<Attempt<Challenge>> {
  const row = await challengeById(db, id);
  return row?.state === 'open' && isCurrent(row, now())
    ? accept(challengeOf(row))
    : refuse({ reason: 'challenge-gone' });
}

/** Newest first. */
export async function openChallengesIn({ db, now }: Dependencies, place: Place): Promise<Challenge[]> {
  return (await openChallengeRowsIn(db, place.channelId))
    .filter((row) => isCurrent(row, now()))
    .map(challengeOf);
}

export async function acceptChallenge(
  deps: Dependencies,
  place: CurrentPlace,
  { id, terms, challenger, opponentId, createdAt }: Challenge,
  person: Person,
): Promise<Attempt<SeatedGame>> {
  if (person.userId === challenger.userId) return refuse({ reason: 'challenge-your-own' });
  if (opponentId !== null && opponentId !== person.userId) return refuse({ reason: 'challenge-not-yours' });
  const proposer = { kind: 'person', ...challenger, actedAt: createdAt } as const;
  const other = { kind: 'person', ...person, actedAt: deps.now() } as const;
  return startGame(deps, place, { id, terms, proposer, other }, async (transaction) => {
    const isFirst = await deleteOpenChallenge(transaction, id);
    if (isFirst) await requeue(transaction, cardOf({ id }), deps.now());
    return isFirst;
  });
}

/** The challenger withdraws; the one challenged declines. */
export async function closeChallenge(
  { db, now }: Dependencies,
  challenge: Challenge,
  userId: string,
): Promise<Attempt<Challenge>> {
  const { id, challenger, opponentId } = challenge;
  if (userId !== challenger.userId && userId !== opponentId)
    return refuse({ reason: opponentId === null ? 'challenge-open-to-all' : 'challenge-not-yours' });
  const state = userId === opponentId ? 'declined' : 'withdrawn';
  const closed = await db
    .transaction()
    .execute((transaction) => close(transaction, id, state, now() + HEAD_START));
  return closed ? accept({ ...challenge, state }) : refuse({ reason: 'challenge-gone' });
}

export async function lapseChallenges({ db, now }: Dependencies): Promise<void> {
  for (const { id } of await openChallengesBefore(db, now() - CHALLENGE_LIFE))
    await db.transaction().execute((transaction) => close(transaction, id, 'lapsed', now()));
}
