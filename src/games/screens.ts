/**
 * The messages of a game, as subjects of the outbox. Its board has screens: the one in each venue, perhaps a
 * private one for each seat, and spectators' private copies.
 */
import { createHash } from 'node:crypto';
import { SIDES, type Side } from '../rules/index.js';
import { CHANNEL, enqueue, type Subject } from '../store/outbox.js';
import type { Place } from '../store/place.js';
import type { Database } from '../store/schema.js';
import { isFollowing } from './following.js';
import type { Offer, Person, SeatedGame } from './game.js';
import { isAcrossServers } from './venues.js';

export type Screen =
  | { readonly kind: 'channel' }
  /** A side's board in its own channel, in a game across servers. */
  | { readonly kind: 'seat'; readonly side: Side }
  /** With a `display`, it is a second board that the player asked for in that form. */
  | { readonly kind: 'own'; readonly side: Side; readonly display?: string }
  /** `viewer` tells the spectators apart, and is no user's id. */
  | { readonly kind: 'copy'; readonly viewer: string; readonly language: string; readonly display: string };

/** A spectator has one copy of a game. Their id is hashed with the game's, so that the outbox names nobody. */
export function copyFor({ id }: SeatedGame, { userId, language }: Person, display: string): Screen {
  const viewer = createHash('sha256').update(`${id} ${userId}`).digest('hex').slice(0, 8);
  return { kind: 'copy', viewer, language, display };
}

/** With no screen, the subject stands for the board in the channel, or for all the screens. */
export function boardOf({ id }: Pick<SeatedGame, 'id'>, screen?: Screen): Subject {
  return { kind: 'board', id, screen: screen && screenName(screen) };
}

/** The public screen that a side plays on. */
function publicScreen(game: SeatedGame, side: Side | undefined): Screen {
  return side && isAcrossServers(game) ? { kind: 'seat', side } : { kind: 'channel' };
}

export function publicBoardOf(game: SeatedGame, side: Side | undefined): Subject {
  return boardOf(game, publicScreen(game, side));
}

function screenName(screen: Screen): string {
  if (screen.kind === 'channel') return CHANNEL;
  if (screen.kind === 'seat') return `seat ${screen.side}`;
  const parts =
    screen.kind === 'own' ? [screen.side, screen.display] : [screen.viewer, screen.language, screen.display];
  return [screen.kind, ...parts].filter(Boolean).join(' ');
}

export function readScreen(name: string): Screen {
  const [kind, first = '', second, third = ''] = name.split(' ');
  if (kind === 'seat') return { kind, side: first as Side };
  if (kind === 'own') return { kind, side: first as Side, display: second };
  return kind === 'copy' ? { kind, viewer: first, language: second!, display: third } : { kind: 'channel' };
}

/** A challenge's message, which goes on as the card of its game: the two have one id. */
export function cardOf({ id }: Pick<SeatedGame, 'id'>): Subject {
  return { kind: 'card', id };
}

/** An offer, as `side` is shown it. */
export function offerOf(
  game: SeatedGame,
  { number }: Pick<Offer, 'number'>,
  side: Side | undefined,
): Subject {
  return { kind: 'offer', id: `${game.id}-${number}`, screen: screenName(publicScreen(game, side)) };
}

export function readOfferId(id: string): { gameId: string; number: number } {
  const [gameId = '', number] = id.split('-');
  return { gameId, number: Number(number) };
}

/** The thread that a game is played in. Delivering this outbox row archives the thread. */
export function threadAt({ channelId }: Pick<Place, 'channelId'>): Subject {
  return { kind: 'thread', id: channelId };
}

/** The name of a game's thread. Delivering this outbox row removes the players' names from the thread's name. */
export function threadNameAt(place: Place): Subject {
  return { ...threadAt(place), screen: 'name' };
}

/**
 * Adds an outbox row for each private board that a change is about to open. If the answer that opens the board is
 * lost, the outbox cannot deliver the row, and the player is pinged in the channel instead.
 */
export async function expectOwnBoards(
  db: Database,
  game: SeatedGame,
  before: SeatedGame | undefined,
  dueAt: number,
): Promise<void> {
  for (const side of isAcrossServers(game) ? [] : SIDES) {
    const isOpening =
      game.seats[side].kind === 'person' && isFollowing(game, side) && !(before && isFollowing(before, side));
    if (isOpening) await enqueue(db, boardOf(game, { kind: 'own', side }), game.place, dueAt);
  }
}
