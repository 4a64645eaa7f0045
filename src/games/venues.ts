/** Where a game is played: in one channel for both players or, across servers, in a channel for each. */
import { SIDES, type Side } from '../rules/index.js';
import type { Place } from '../store/place.js';
import { sideOf, withSeat, type SeatedGame, type Venue } from './game.js';

/** Games across servers are stored and rated under this scope, in place of a server's id. */
export const LOBBY_SCOPE = 'lobby';

/** The place of a game across servers, which is no channel. */
export const NO_PLACE: Place = {
  guildId: null,
  channelId: LOBBY_SCOPE,
  parentId: null,
  canPost: true,
  shardKey: 0,
};

export function isAcrossServers({ place }: Venue): boolean {
  return place.channelId === LOBBY_SCOPE;
}

/** Where a side's boards go. With no side, where a spectator finds the game. */
export function venueOf(game: SeatedGame, side: Side | undefined): Venue {
  const seat = side && game.seats[side];
  return (seat?.kind === 'person' && seat.venue) || game;
}

export function placeFor(game: SeatedGame, userId: string): Place {
  return venueOf(game, sideOf(game, userId)).place;
}

/** The sides that have a venue each, or else only undefined, which stands for the venue that they share. */
export function venueSides(game: SeatedGame): (Side | undefined)[] {
  return isAcrossServers(game) ? SIDES.filter((side) => game.seats[side].kind === 'person') : [undefined];
}

export function withVenue(game: SeatedGame, side: Side | undefined, venue: Venue): SeatedGame {
  const seat = side && game.seats[side];
  return seat?.kind === 'person' && seat.venue
    ? withSeat(game, side!, { venue: { ...seat.venue, ...venue } })
    : { ...game, ...venue };
}

/** Whether a place is a channel, or one of its threads. */
export function isWithin({ channelId, parentId }: Place, channel: string): boolean {
  return channelId === channel || parentId === channel;
}
