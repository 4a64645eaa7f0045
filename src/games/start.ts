import type { Strength } from '../computer/index.js';
import type { Dependencies } from '../dependencies.js';
import { accept, bySide, newGame, positionOutcome, refuse, type Position } from '../rules/index.js';
import { newId } from '../store/ids.js';
import { enqueue, HEAD_START } from '../store/outbox.js';
import type { Place } from '../store/place.js';
import type { Database } from '../store/schema.js';
import { mayAdvise } from './fair-play.js';
import { gameOfRow, NO_OFFERS, rowOf } from './game-row.js';
import type { Person, Seat, SeatedGame, Thread } from './game.js';
import { DEFAULT_PACE, type Pace } from './paces.js';
import { insertGame, liveRowsOf, rematchOf } from './queries.js';
import type { Attempt } from './refusals.js';
import { expectOwnBoards, publicBoardOf } from './screens.js';
import { withNewTurn } from './timing.js';
import { venueOf, venueSides } from './venues.js';

export const MAX_LIVE_GAMES = 50;

/** Who moves first, in the words of whoever proposes the game. */
export const FIRSTS = ['me', 'opponent', 'random'] as const;
export type First = (typeof FIRSTS)[number];

export interface Terms {
  readonly start: Position;
  readonly first: First;
  readonly pace: Pace;
  readonly rated: boolean;
  /** Whether to play in a thread; null to leave it to the server. */
  readonly thread: boolean | null;
  readonly rematchOf: string | null;
}

/** Where a game is asked for, and whether it gets a thread: as its players' first game there, or as a second. */
export interface Room {
  readonly place: Place;
  readonly first: Thread;
  readonly second: Thread;
}

export interface NewGame {
  readonly id: string;
  readonly terms: Terms;
  readonly proposer: Seat;
  readonly other: Seat;
}

export function newSeatedGame(
  deps: Dependencies,
  { id, terms, proposer, other }: NewGame,
  place: Place,
  thread: Thread,
): SeatedGame {
  const now = deps.now();
  const proposerStarts = terms.first === 'random' ? deps.random() < 0.5 : terms.first === 'me';
  const game: SeatedGame = {
    id,
    version: 0,
    revision: 0,
    shownAt: null,
    shownPrivatelyAt: null,
    place,
    thread,
    seats: bySide((side) => ((side === terms.start.toMove) === proposerStarts ? proposer : other)),
    history: newGame(terms.start),
    pending: null,
    takenBack: 0,
    pace: terms.pace,
    rated: terms.rated,
    unaided: other.kind === 'computer',
    clock: { state: 'off' },
    banks: [],
    offers: NO_OFFERS,
    ending: null,
    rematchOf: terms.rematchOf,
    createdAt: now,
  };
  return withNewTurn(game, now);
}

/**
 * Stores a new game, with its board due from `dueAt`. If it `holdsSeats`, its players can have no other in its
 * channel; the result is false, and the transaction must be rolled back, if one of them has.
 */
export async function createGame(
  transaction: Database,
  game: SeatedGame,
  { holdsSeats, dueAt }: { holdsSeats: boolean; dueAt: number },
): Promise<boolean> {
  if (!(await insertGame(transaction, rowOf(game), holdsSeats ? game.place.channelId : game.id)))
    return false;
  for (const side of venueSides(game))
    await enqueue(transaction, publicBoardOf(game, side), venueOf(game, side).place, dueAt);
  await expectOwnBoards(transaction, game, undefined, dueAt);
  return true;
}

/** Whether a game for these users would be played here or in a thread, or why it cannot be. The first user is asking. */
export async function findRoom(
  deps: Dependencies,
  { place, first, second }: Room,
  { userIds, terms, betweenPeople }: { userIds: readonly string[]; terms: Terms; betweenPeople: boolean },
): Promise<Attempt<Thread>> {
  if (positionOutcome(terms.start)) return refuse({ reason: 'position-finished' });
  if (terms.rematchOf && (await rematchOf(deps.db, terms.rematchOf)))
    return refuse({ reason: 'rematch-gone' });
  let inTheWay: { userId: string; game: SeatedGame } | undefined;
  for (const userId of userIds) {
    const live = await liveRowsOf(deps.db, userId);
    if (live.length >= MAX_LIVE_GAMES) {
      const reason = userId === userIds[0] ? 'too-many-games' : 'opponent-too-many-games';
      return refuse({ reason, most: MAX_LIVE_GAMES });
    }
    const here = live.find((row) => row.channel_id === place.channelId && row.thread !== 'wanted');
    // A second game against the computer is more likely a command repeated than a game wanted.
    const twin =
      !betweenPeople &&
      live.find((row) => row.computer_side && [row.channel_id, row.parent_id].includes(place.channelId));
    if (twin)
      return refuse({ reason: 'already-playing', userId, game: gameOfRow(twin), lacksThreads: false });
    inTheWay ??= here && { userId, game: gameOfRow(here) };
  }
  const thread = inTheWay ? second : first;
  return inTheWay && thread !== 'wanted'
    ? refuse({ reason: 'already-playing', ...inTheWay, lacksThreads: thread === 'refused' })
    : accept(thread);
}

/** `claim` runs in the transaction that stores the game, and stops it by returning false. */
export async function startGame(
  deps: Dependencies,
  room: Room,
  wanted: NewGame,
  claim: (transaction: Database) => Promise<boolean> = () => Promise.resolve(true),
): Promise<Attempt<SeatedGame>> {
  // Between two people it is `other` who is accepting, and so reading any refusal.
  const userIds = [wanted.other, wanted.proposer].flatMap((seat) =>
    seat.kind === 'person' ? [seat.userId] : [],
  );
  const thread = await findRoom(deps, room, {
    userIds,
    terms: wanted.terms,
    betweenPeople: userIds.length > 1,
  });
  if (!thread.ok) return thread;

  const game = newSeatedGame(deps, wanted, room.place, thread.value);
  const seating = { holdsSeats: thread.value !== 'wanted', dueAt: deps.now() + HEAD_START };
  const [seatTaken, unclaimed] = [new Error('a seat was taken meanwhile'), new Error('the claim failed')];
  try {
    await deps.db.transaction().execute(async (transaction) => {
      if (!(await claim(transaction))) throw unclaimed;
      if (!(await createGame(transaction, game, seating))) throw seatTaken;
    });
    return accept(game);
  } catch (error) {
    if (error === unclaimed) return refuse({ reason: 'challenge-gone' });
    if (error !== seatTaken) throw error;
    return startGame(deps, room, wanted, claim);
  }
}

export async function startAgainstComputer(
  deps: Dependencies,
  room: Room,
  person: Person,
  { strength, ...terms }: Omit<Terms, 'pace' | 'rated'> & { strength: Strength },
): Promise<Attempt<SeatedGame>> {
  const allowed = await mayAdvise(deps, person, terms.start);
  if (!allowed.ok) return allowed;
  return startGame(deps, room, {
    id: newId(),
    terms: { ...terms, pace: DEFAULT_PACE, rated: false },
    proposer: { kind: 'person', ...person, actedAt: deps.now() },
    other: { kind: 'computer', ...strength },
  });
}
