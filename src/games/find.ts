import type { Dependencies } from '../dependencies.js';
import { accept, refuse } from '../rules/index.js';
import { placeOf, scopeOf, type Place } from '../store/place.js';
import type { Database, GameRow } from '../store/schema.js';
import { gameOfRow, seatsOfRow } from './game-row.js';
import { sideOf, type SeatedGame } from './game.js';
import {
  finishedRowsOf,
  gameRowById,
  latestRowIn,
  liveRowsAfter,
  liveRowsOf,
  untoldRowsOf,
  watchableRowsIn,
} from './queries.js';
import type { Attempt } from './refusals.js';
import { isAcrossServers, isWithin, LOBBY_SCOPE, venueOf, venueSides } from './venues.js';

/** With a place, a game of another server or DM is not found, except a game across servers by its own player. */
export async function gameById(
  { db }: Dependencies,
  id: string,
  seenFrom?: Place,
  userId = '',
): Promise<Attempt<SeatedGame>> {
  const row = await gameRowById(db, id);
  const game = row && gameOfRow(row);
  const isSeen = (seen: SeatedGame): boolean =>
    !seenFrom ||
    (isAcrossServers(seen) && sideOf(seen, userId) !== undefined) ||
    venueSides(seen).some((side) => scopeOf(venueOf(seen, side).place) === scopeOf(seenFrom));
  return game && isSeen(game) ? accept(game) : refuse({ reason: 'game-gone' });
}

/** Read without replaying the game. */
function placeOfPlayer(row: GameRow, userId: string): Place {
  const seat = seatsOfRow(row)[row.south_id === userId ? 'south' : 'north'];
  return (seat.kind === 'person' && seat.venue?.place) || placeOf(row);
}

/** A player's live games, oldest first: everywhere, or in one channel and its threads. */
export async function liveGamesOf(
  { db }: Dependencies,
  userId: string,
  place?: Pick<Place, 'channelId'>,
): Promise<SeatedGame[]> {
  const isThere = (row: GameRow): boolean => !place || isWithin(placeOfPlayer(row, userId), place.channelId);
  const rows = (await liveRowsOf(db, userId)).filter(isThere);
  return rows.sort((one, other) => one.created_at - other.created_at).map(gameOfRow);
}

/** How far back a player's games across servers are searched for the last that was played in a channel. */
const RECENT_GAMES = 20;

/** The last game that a player finished in a channel or its threads. */
export async function lastFinishedGame(
  { db }: Dependencies,
  place: Place,
  userId: string,
): Promise<Attempt<SeatedGame>> {
  const { channelId } = place;
  const shared = await finishedRowsOf(db, userId, { scope: scopeOf(place), channelId, limit: 1 });
  const acrossServers = await finishedRowsOf(db, userId, { scope: LOBBY_SCOPE, limit: RECENT_GAMES });
  const [row] = [
    ...shared,
    ...acrossServers.filter((each) => isWithin(placeOfPlayer(each, userId), channelId)),
  ].sort((one, other) => other.created_at - one.created_at);
  return row ? accept(gameOfRow(row)) : refuse({ reason: 'never-played-here' });
}

/** For someone who is not playing here: the newest game going on, or else the last that they or anyone played. */
export async function gameToWatch(
  deps: Dependencies,
  place: Place,
  userId: string,
): Promise<Attempt<SeatedGame>> {
  const live = (await watchableRowsIn(deps.db, place)).find((row) => !gameOfRow(row).damage);
  const found = live ? accept(gameOfRow(live)) : await lastFinishedGame(deps, place, userId);
  if (found.ok) return found;
  const row = await latestRowIn(deps.db, place.channelId);
  return row ? accept(gameOfRow(row)) : refuse({ reason: 'no-game' });
}

/** A player's finished games, anywhere, whose end could not be announced. */
export async function untoldGamesOf(
  { db }: Dependencies,
  userId: string,
  limit: number,
): Promise<SeatedGame[]> {
  return (await untoldRowsOf(db, userId, limit)).map(gameOfRow);
}

const PAGE = 500;

export async function* everyLiveGame(db: Database): AsyncGenerator<SeatedGame> {
  for (let rows = await liveRowsAfter(db, '', PAGE); rows.length > 0;) {
    yield* rows.map(gameOfRow);
    rows = await liveRowsAfter(db, rows.at(-1)!.id, PAGE);
  }
}
