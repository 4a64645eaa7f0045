import type { Strength } from '../computer/index.js';
import {
  currentPosition,
  SIDES,
  type BySide,
  type Game,
  type Move,
  type Outcome,
  type Side,
} from '../rules/index.js';
import type { Place } from '../store/place.js';
import type { Clock } from './clock.js';
import type { Pace } from './paces.js';

/** Someone as they were when they last acted. */
export interface Person {
  readonly userId: string;
  readonly language: string;
  /** The name that the server shows. Both are null until a player of a game from 1.0.0 acts in it. */
  readonly name: string | null;
  readonly username: string | null;
}

export type Seat =
  | (Person & {
      readonly kind: 'person';
      readonly actedAt: number;
      /** Whether the player is watching a board of their own, as far as the bot can tell, and so needs no call. */
      readonly isFollowing?: boolean;
      /** Whether they have had the time back for a board that they dismissed, which happens once a game. */
      readonly hasReopened?: boolean;
      /** In a game across servers: where this player's boards go, and the rating that the opponent is shown. */
      readonly venue?: Venue & { readonly rating: string };
    })
  | (Strength & { readonly kind: 'computer' })
  /** Someone who has since had their data erased. */
  | { readonly kind: 'anonymous' };

/** The ways a game closes with no result. */
export const CALL_OFFS = [
  'no-show',
  'abandoned',
  'channel-gone',
  'moderator',
  'damaged',
  'match-closed',
] as const;
export type CallOff = (typeof CALL_OFFS)[number];

export interface GameResult {
  readonly winner: Side | null;
  readonly reason: Outcome['reason'] | 'resignation' | 'timeout' | 'agreement' | CallOff;
}

export interface RatingChange {
  readonly before: number;
  readonly after: number;
  readonly provisional: boolean;
}

export interface Ending extends GameResult {
  readonly at: number;
  readonly ratings: BySide<RatingChange> | null;
}

export const OFFER_KINDS = ['draw', 'takeback'] as const;
export type OfferKind = (typeof OFFER_KINDS)[number];

export interface Offer {
  readonly kind: OfferKind;
  readonly by: Side;
  /** Its place among the game's offers, which ties a button and a message to it. */
  readonly number: number;
  readonly state: 'open' | 'accepted' | 'declined' | 'withdrawn' | 'lapsed';
  /** How many turns must yet be played before the same player may offer the same again. */
  readonly turnsToWait: number;
  /** The moves that a takeback undid, as written, once it is granted. */
  readonly undone: readonly string[];
}

export interface Offers {
  readonly count: number;
  /** The latest of each kind by each side, oldest first. */
  readonly latest: readonly Offer[];
}

/** Where a match belongs. A pool is named by a letter; `matches` is how many a round has, 1 in the final. */
export type Stage =
  | { readonly kind: 'pool' | 'league'; readonly pool: string }
  | { readonly kind: 'knockout'; readonly matches: number }
  | { readonly kind: 'swiss'; readonly round: number };

/** The match of a tournament that a game is part of. */
export interface GameMatch {
  readonly tournamentId: string;
  readonly stage: Stage;
  readonly bestOf: number;
  /** Before this game. */
  readonly score: BySide<number>;
  readonly higherSeed: Side;
  /** The revision at which each side was given a yellow card. */
  readonly yellowCards: Partial<BySide<number>>;
}

/** A game that `wanted` a thread is not shown until one has been `opened` or `refused`. */
export type Thread = 'none' | 'wanted' | 'opened' | 'refused';

/** Where boards are posted. */
export interface Venue {
  readonly place: Place;
  readonly thread: Thread;
}

/** A game with its players, place, clock and offers. */
export interface SeatedGame extends Venue {
  readonly id: string;
  /** Grows with every write. */
  readonly version: number;
  /** Grows with every new board. */
  readonly revision: number;
  /** When the player to move was first shown this revision, by the clock that dates their commands. */
  readonly shownAt: number | null;
  readonly shownPrivatelyAt: number | null;
  readonly seats: BySide<Seat>;
  readonly history: Game;
  /** The turn in progress, stopped at a question. */
  readonly pending: Move | null;
  /** How many turns the latest change undid. */
  readonly takenBack: number;
  /** Whether the latest change was the restoring of a backup. */
  readonly isRestored?: boolean;
  readonly pace: Pace;
  readonly rated: boolean;
  /** A game against the computer in which the player has had no advice and no takeback. */
  readonly unaided: boolean;
  readonly clock: Clock;
  /** With a bank of time: what its player had left after each turn. */
  readonly banks: readonly number[];
  readonly offers: Offers;
  readonly ending: Ending | null;
  readonly rematchOf: string | null;
  readonly match?: GameMatch;
  readonly createdAt: number;
  /** Why the stored row cannot be read. `history` is then a placeholder, and the game can only be closed. */
  readonly damage?: string;
}

export function sideToMove(game: SeatedGame): Side {
  return currentPosition(game.history).toMove;
}

export function sideOf(game: SeatedGame, userId: string): Side | undefined {
  return SIDES.find((side) => {
    const seat = game.seats[side];
    return seat.kind === 'person' && seat.userId === userId;
  });
}

export function computerSide(game: SeatedGame): Side | undefined {
  return SIDES.find((side) => game.seats[side].kind === 'computer');
}

export function isComputerToMove(game: SeatedGame): boolean {
  return !game.ending && !game.damage && computerSide(game) === sideToMove(game);
}

export function haveBothMoved({ history }: SeatedGame): boolean {
  return history.turns.length >= SIDES.length;
}

export function isCalledOff(result: GameResult): boolean {
  return CALL_OFFS.some((reason) => reason === result.reason);
}

export function openOffers({ offers }: SeatedGame): Offer[] {
  return offers.latest.filter(({ state }) => state === 'open');
}

/** Any change to the board outdates its buttons, lapses the open offers, and has yet to be shown. */
export function withNewBoard(game: SeatedGame, changes: Partial<SeatedGame>): SeatedGame {
  const offers = changes.offers ?? game.offers;
  const latest = offers.latest.map((offer): Offer =>
    offer.state === 'open' ? { ...offer, state: 'lapsed' } : offer,
  );
  return {
    ...game,
    takenBack: 0,
    isRestored: false,
    ...changes,
    revision: game.revision + 1,
    shownAt: null,
    shownPrivatelyAt: null,
    offers: { ...offers, latest },
  };
}

export function withEnding(game: SeatedGame, result: GameResult, now: number): SeatedGame {
  return withNewBoard(game, {
    ending: { ...result, at: now, ratings: null },
    pending: null,
    clock: { state: 'off' },
  });
}

export function withSeat(
  game: SeatedGame,
  side: Side,
  changes: Partial<Seat & { kind: 'person' }>,
): SeatedGame {
  return { ...game, seats: { ...game.seats, [side]: { ...game.seats[side], ...changes } } };
}
