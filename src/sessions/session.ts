import type { Level } from '../computer/index.js';
import {
  currentPosition,
  SIDES,
  type BySide,
  type Game,
  type Move,
  type Outcome,
  type Side,
} from '../rules/index.js';
import type { Person, Place } from './place.js';
import { IDLE_LIMIT, type Pace } from './paces.js';

export type Seat =
  | (Person & { readonly kind: 'person'; readonly actedAt: number })
  | { readonly kind: 'computer'; readonly level: Level }
  /** Someone who has since had their data erased. */
  | { readonly kind: 'anonymous' };

/** The ways a game closes with no result. */
export const CALL_OFFS = ['no-show', 'abandoned', 'channel-gone', 'moderator'] as const;
export type CallOff = (typeof CALL_OFFS)[number];

export interface Verdict {
  readonly winner: Side | null;
  readonly reason: Outcome['reason'] | 'resignation' | 'timeout' | 'agreement' | CallOff;
}

export interface RatingChange {
  readonly before: number;
  readonly after: number;
  readonly provisional: boolean;
}

export interface Ending extends Verdict {
  readonly at: number;
  readonly ratings: BySide<RatingChange> | null;
}

export type OfferKind = 'draw' | 'takeback';

export interface Offer {
  readonly kind: OfferKind;
  readonly by: Side;
  /** Its place among the game's offers, which ties a button to it. */
  readonly number: number;
  /** Null once it has been posted. Past this time its message was lost, and it may be made again. */
  readonly postBy: number | null;
}

export interface Offers {
  readonly open: Offer | null;
  readonly count: number;
  /** How many turns had been played when each side last offered each thing. */
  readonly madeAt: Partial<Record<`${Side}-${OfferKind}`, number>>;
}

export interface Clock {
  /** While the clock is not running, this is when the game closes as abandoned. */
  readonly deadline: number;
  readonly running: boolean;
  readonly remindAt: number | null;
}

/** A message that shows a board, with the line it shrinks to once a later board is out. */
export interface BoardMessage {
  readonly id: string;
  readonly line: string | null;
}

/** A game with its players, place, clock and offers. */
export interface Session {
  readonly id: string;
  readonly version: number;
  readonly revision: number;
  readonly place: Place;
  readonly seats: BySide<Seat>;
  readonly game: Game;
  /** The turn in progress, stopped at a question. */
  readonly pending: Move | null;
  /** How many turns the latest change undid. */
  readonly takenBack: number;
  readonly pace: Pace;
  readonly rated: boolean;
  readonly clock: Clock | null;
  readonly offers: Offers;
  readonly ending: Ending | null;
  /** What is saved but has not been shown yet. */
  readonly owed: 'board' | 'reminder' | null;
  /** From when any process may take up what is owed, or the computer's turn. Null: wait for a player. */
  readonly dueAt: number | null;
  readonly message: BoardMessage | null;
  readonly rematchOf: string | null;
  readonly createdAt: number;
}

/** How long the process that saved a change has to show it before another may. */
export const HEAD_START = 4000;

export function sideToMove(session: Session): Side {
  return currentPosition(session.game).toMove;
}

export function sideOf(session: Session, userId: string): Side | undefined {
  return SIDES.find((side) => {
    const seat = session.seats[side];
    return seat.kind === 'person' && seat.userId === userId;
  });
}

export function computerSide(session: Session): Side | undefined {
  return SIDES.find((side) => session.seats[side].kind === 'computer');
}

export function isComputerToMove(session: Session): boolean {
  return !session.ending && computerSide(session) === sideToMove(session);
}

export function haveBothMoved({ game }: Session): boolean {
  return game.turns.length >= SIDES.length;
}

export function isCalledOff(verdict: Verdict): boolean {
  return CALL_OFFS.some((reason) => reason === verdict.reason);
}

export function stoppedClock(now: number): Clock {
  return { deadline: now + IDLE_LIMIT, running: false, remindAt: null };
}

/** Any change to the board outdates its buttons, lapses the open offer, and is owed to the players. */
export function withNewBoard(session: Session, changes: Partial<Session>, now: number): Session {
  return {
    ...session,
    revision: session.revision + 1,
    takenBack: 0,
    offers: { ...session.offers, open: null },
    owed: 'board',
    dueAt: now + HEAD_START,
    ...changes,
  };
}

export function withEnding(session: Session, verdict: Verdict, now: number): Session {
  return withNewBoard(
    session,
    { ending: { ...verdict, at: now, ratings: null }, pending: null, clock: null },
    now,
  );
}

/** Notes that a player has just acted, and in which language. */
export function withActivity(session: Session, side: Side, person: Person, now: number): Session {
  const seat: Seat = { kind: 'person', userId: person.userId, language: person.language, actedAt: now };
  return { ...session, seats: { ...session.seats, [side]: seat } };
}
