import type { Dependencies } from '../dependencies.js';
import { accept, opponent, refuse } from '../rules/index.js';
import { newId } from '../store/ids.js';
import { enqueue, HEAD_START, requeue } from '../store/outbox.js';
import { placeOf, type Place } from '../store/place.js';
import type { ChallengeRow, Database } from '../store/schema.js';
import { DAY, MINUTE } from '../time.js';
import {
  challengeById,
  challengeOf,
  challengesBy,
  closeOpenChallenges,
  deleteChallenge,
  insertChallenge,
  openChallengeRowsIn,
  openChallengesBefore,
  rowOfChallenge,
  type Challenge,
} from './challenge-row.js';
import { sideOf, type Person, type Seat, type SeatedGame } from './game.js';
import { isLive } from './paces.js';
import { rematchOf } from './queries.js';
import type { Attempt } from './refusals.js';
import { cardOf } from './screens.js';
import { findRoom, startGame, type Room, type Terms } from './start.js';
import { storedStart } from './stored-history.js';

export const CHALLENGE_LIFE = DAY;
export const MAX_OPEN_CHALLENGES = 20;

const TERM_COLUMNS = ['rules', 'start', 'first', 'pace', 'rated', 'thread'] as const;
/** A new challenge replaces any open challenge that matches it on these fields. */
const IDENTITY_COLUMNS = ['channel_id', 'opponent_id', 'rematch_of'] as const;

function isCurrent(row: ChallengeRow, now: number): boolean {
  return row.created_at > now - CHALLENGE_LIFE;
}

async function close(
  transaction: Database,
  ids: readonly string[],
  state: Challenge['state'],
  dueAt: number,
): Promise<string[]> {
  const closed = await closeOpenChallenges(transaction, ids, state);
  for (const id of closed) await requeue(transaction, cardOf({ id }), dueAt);
  return closed;
}

/** The open challenges that `opponentId` has made to `userId`, in a channel and its threads. */
async function crossing(
  deps: Dependencies,
  channelId: string,
  userId: string,
  opponentId: string | null,
): Promise<Challenge[]> {
  return (await openChallengesIn(deps, { channelId })).filter(
    (open) => open.challenger.userId === opponentId && open.opponentId === userId,
  );
}

/** The same order of play, in the other player's words. */
const FIRST_FOR_OTHER = { me: 'opponent', opponent: 'me', random: 'random' } as const;

/** Whether a challenge from the other player asks for the very game that `terms` does. */
function agrees({ terms: theirs }: Challenge, terms: Terms): boolean {
  const isSameGame = (['pace', 'rematchOf'] as const).every((term) => theirs[term] === terms[term]);
  const isSameStart =
    theirs.start.rules === terms.start.rules && storedStart(theirs.start) === storedStart(terms.start);
  const isSameOrder = theirs.first === FIRST_FOR_OTHER[terms.first];
  return isSameGame && isSameStart && isSameOrder && theirs.rated === terms.rated;
}

export type Issued =
  /** `standing`: the very same challenge was open already. */
  | { readonly kind: 'new' | 'standing'; readonly challenge: Challenge }
  /** The opponent had asked for the same game, so it has begun. */
  | { readonly kind: 'begun'; readonly game: SeatedGame };

type Proposed = Pick<Challenge, 'challenger' | 'opponentId' | 'opponentName' | 'terms'>;

function newChallengeRow(proposal: Proposed, place: Place, now: number, confirms = false): ChallengeRow {
  return rowOfChallenge({
    ...proposal,
    id: newId(),
    place,
    state: 'open',
    repeated: false,
    confirms,
    createdAt: now,
  });
}

/** False if the challenger has an open challenge to the same opponent there. */
async function post(transaction: Database, row: ChallengeRow): Promise<boolean> {
  if (!(await insertChallenge(transaction, row))) return false;
  await enqueue(transaction, cardOf(row), placeOf(row), row.created_at + HEAD_START);
  return true;
}

export async function issueChallenge(
  deps: Dependencies,
  room: Room,
  proposal: Proposed,
): Promise<Attempt<Issued>> {
  const { challenger, opponentId, terms } = proposal;
  const { place } = room;
  if (opponentId === challenger.userId) return refuse({ reason: 'challenge-yourself' });
  const now = deps.now();
  const row = newChallengeRow(proposal, place, now);
  const theirs = (await crossing(deps, place.channelId, challenger.userId, opponentId)).find((open) =>
    agrees(open, challengeOf(row).terms),
  );
  if (theirs) return acceptChallenge(deps, room, theirs, challenger);

  const thread = await findRoom(deps, room, { userIds: [challenger.userId], terms, betweenPeople: true });
  if (!thread.ok) return thread;

  const own = await challengesBy(deps.db, challenger.userId);
  const alike = own.filter((other) => IDENTITY_COLUMNS.every((column) => other[column] === row[column]));
  const earlier = alike.find(({ state }) => state === 'open');
  if (earlier && isCurrent(earlier, now) && TERM_COLUMNS.every((column) => earlier[column] === row[column]))
    return accept({ kind: 'standing', challenge: challengeOf(earlier) });
  if (own.filter((other) => other.state === 'open' && other !== earlier).length >= MAX_OPEN_CHALLENGES)
    return refuse({ reason: 'too-many-challenges', most: MAX_OPEN_CHALLENGES });

  row.repeated = alike.some((other) => isCurrent(other, now)) ? 1 : 0;
  const stored = await deps.db.transaction().execute(async (transaction) => {
    if (earlier) await close(transaction, [earlier.id], 'replaced', now);
    return post(transaction, row);
  });
  return stored ? accept({ kind: 'new', challenge: challengeOf(row) }) : issueChallenge(deps, room, proposal);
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

/** In a channel and its threads, newest first. */
export async function openChallengesIn(
  { db, now }: Dependencies,
  place: Pick<Place, 'channelId'>,
): Promise<Challenge[]> {
  return (await openChallengeRowsIn(db, place.channelId))
    .filter((row) => isCurrent(row, now()))
    .map(challengeOf);
}

/** A live game begins unconfirmed only if its challenge is newer than this. */
const CHALLENGER_WAITS = 5 * MINUTE;

/**
 * A challenge that crossed this one closes with it, so that the two players get one game. A live challenge that is
 * accepted late goes back to its challenger to confirm, so that no clock starts against someone who has left.
 */
export async function acceptChallenge(
  deps: Dependencies,
  room: Room,
  { id, place, terms, challenger, opponentId, createdAt }: Challenge,
  person: Person,
): Promise<Attempt<Issued>> {
  if (person.userId === challenger.userId) return refuse({ reason: 'challenge-your-own' });
  if (opponentId !== null && opponentId !== person.userId) return refuse({ reason: 'challenge-not-yours' });
  const now = deps.now();
  const crossed = await crossing(deps, place.parentId ?? place.channelId, challenger.userId, person.userId);
  const claim = async (transaction: Database): Promise<boolean> =>
    (await close(transaction, [id, ...crossed.map((open) => open.id)], 'replaced', now)).includes(id);

  if (isLive(terms.pace) && now - createdAt > CHALLENGER_WAITS) {
    const turned = { challenger: person, opponentId: challenger.userId, opponentName: challenger.name };
    const row = newChallengeRow(
      { ...turned, terms: { ...terms, first: FIRST_FOR_OTHER[terms.first] } },
      place,
      now,
      true,
    );
    const isPosted = await deps.db.transaction().execute(async (db) => (await claim(db)) && post(db, row));
    return isPosted
      ? accept({ kind: 'new', challenge: challengeOf(row) })
      : refuse({ reason: 'challenge-gone' });
  }

  const proposer = { kind: 'person', ...challenger, actedAt: createdAt } as const;
  const other = { kind: 'person', ...person, actedAt: now, isFollowing: isLive(terms.pace) } as const;
  // Accepted from the parent channel, a challenge is still played in the thread where it was made.
  const where: Room =
    place.channelId === room.place.channelId ? room : { place, first: 'none', second: 'none' };
  const game = await startGame(deps, where, { id, terms, proposer, other }, async (transaction) => {
    const isClaimed = await claim(transaction);
    await deleteChallenge(transaction, id);
    return isClaimed;
  });
  return game.ok ? accept({ kind: 'begun', game: game.value }) : game;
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
    .execute((transaction) => close(transaction, [id], state, now() + HEAD_START));
  return closed.length > 0 ? accept({ ...challenge, state }) : refuse({ reason: 'challenge-gone' });
}

export async function lapseChallenges({ db, now }: Dependencies): Promise<void> {
  for (const { id } of await openChallengesBefore(db, now() - CHALLENGE_LIFE))
    await db.transaction().execute((transaction) => close(transaction, [id], 'lapsed', now()));
}

/** The same game again with sides swapped: once, and within the life of a challenge. */
export async function rematchTerms(
  deps: Dependencies,
  game: SeatedGame,
  userId: string,
): Promise<Attempt<{ terms: Terms; rival: Exclude<Seat, { kind: 'anonymous' }> }>> {
  const side = sideOf(game, userId);
  if (!side) return refuse({ reason: 'not-a-player' });
  if (game.match) return refuse({ reason: 'tournament-no-rematch' });
  const { id, ending, history, pace, rated } = game;
  const rival = game.seats[opponent(side)];
  const lapsed = !ending || ending.at <= deps.now() - CHALLENGE_LIFE || (await rematchOf(deps.db, id));
  if (lapsed || game.damage || rival.kind === 'anonymous') return refuse({ reason: 'rematch-gone' });

  const start = history.positions[0]!;
  const terms: Terms = {
    start,
    first: side === start.toMove ? 'opponent' : 'me',
    pace,
    rated,
    thread: null,
    rematchOf: id,
  };
  return accept({ terms, rival });
}
