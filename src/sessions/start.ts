import type { Level } from '../computer/index.js';
import { accept, bySide, newGame, positionOutcome, refuse, type Position } from '../rules/index.js';
import { insertGame, liveGamesOf, rematchOf } from '../store/games.js';
import type { Database } from '../store/schema.js';
import { newId } from '../store/ids.js';
import type { Dependencies } from '../dependencies.js';
import type { Person, Place } from './place.js';
import { DEFAULT_PACE, type Pace } from './paces.js';
import type { Attempt, SessionRefusal } from './refusals.js';
import { rowOf, sessionOf } from './session-row.js';
import { HEAD_START, stoppedClock, type BoardMessage, type Seat, type Session } from './session.js';

export const MAX_LIVE_GAMES = 50;

/** Who moves first, in the words of whoever proposes the game. */
export const FIRSTS = ['me', 'opponent', 'random'] as const;
export type First = (typeof FIRSTS)[number];

export interface Terms {
  readonly start: Position;
  readonly first: First;
  readonly pace: Pace;
  readonly rated: boolean;
  readonly rematchOf: string | null;
}

export interface Opening {
  readonly place: Place;
  readonly terms: Terms;
  readonly proposer: Seat;
  readonly other: Seat;
  /** The challenge's message, which is tidied like a board. */
  readonly message?: BoardMessage;
  /** Runs in the transaction that stores the game, and stops it by returning false. */
  readonly claim?: (transaction: Database) => Promise<boolean>;
}

/** Why this player cannot take a seat here now, if there is a reason. */
export async function seatRefusal(
  { db }: Dependencies,
  place: Place,
  userId: string,
): Promise<SessionRefusal | undefined> {
  const live = await liveGamesOf(db, userId);
  const here = live.find((row) => row.channel_id === place.channelId);
  if (here) return { reason: 'already-playing', userId, session: sessionOf(here) };
  return live.length >= MAX_LIVE_GAMES ? { reason: 'too-many-games', most: MAX_LIVE_GAMES } : undefined;
}

function newSession(deps: Dependencies, { place, terms, proposer, other, message }: Opening): Session {
  const now = deps.now();
  const proposerStarts = terms.first === 'random' ? deps.random() < 0.5 : terms.first === 'me';
  return {
    id: newId(),
    version: 0,
    revision: 0,
    place,
    seats: bySide((side) => ((side === terms.start.toMove) === proposerStarts ? proposer : other)),
    game: newGame(terms.start),
    pending: null,
    takenBack: 0,
    pace: terms.pace,
    rated: terms.rated,
    clock: stoppedClock(now),
    offers: { open: null, count: 0, madeAt: {} },
    ending: null,
    owed: 'board',
    dueAt: now + HEAD_START,
    message: message ?? null,
    rematchOf: terms.rematchOf,
    createdAt: now,
  };
}

async function obstacle(
  deps: Dependencies,
  { place, terms, proposer, other }: Opening,
): Promise<SessionRefusal | undefined> {
  if (positionOutcome(terms.start)) return { reason: 'position-finished' };
  if (terms.rematchOf && (await rematchOf(deps.db, terms.rematchOf))) return { reason: 'rematch-gone' };
  // Between two people it is `other` who is accepting, and so reading the refusal.
  for (const seat of [other, proposer]) {
    const refusal = seat.kind === 'person' ? await seatRefusal(deps, place, seat.userId) : undefined;
    if (refusal?.reason === 'too-many-games' && seat === proposer && other.kind === 'person') {
      return { ...refusal, reason: 'opponent-too-many-games' };
    }
    if (refusal) return refusal;
  }
  return undefined;
}

export async function startSession(deps: Dependencies, opening: Opening): Promise<Attempt<Session>> {
  const refusal = await obstacle(deps, opening);
  if (refusal) return refuse(refusal);

  const session = newSession(deps, opening);
  const lostRace = new Error('the challenge or a seat was taken meanwhile');
  try {
    await deps.db.transaction().execute(async (transaction) => {
      const claimed = (await opening.claim?.(transaction)) ?? true;
      if (!claimed || !(await insertGame(transaction, rowOf(session)))) throw lostRace;
    });
    return accept(session);
  } catch (error) {
    if (error !== lostRace) throw error;
    return refuse((await obstacle(deps, opening)) ?? { reason: 'challenge-gone' });
  }
}

export function startAgainstComputer(
  deps: Dependencies,
  place: Place,
  person: Person,
  { level, ...terms }: Pick<Terms, 'start' | 'first' | 'rematchOf'> & { level: Level },
): Promise<Attempt<Session>> {
  return startSession(deps, {
    place,
    terms: { ...terms, pace: DEFAULT_PACE, rated: false },
    proposer: { kind: 'person', ...person, actedAt: deps.now() },
    other: { kind: 'computer', level },
  });
}
