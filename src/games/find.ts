import type { Dependencies } from '../dependencies.js';
import { accept, refuse } from '../rules/index.js';
import { scopeOf, type Place } from '../store/place.js';
import type { GameRow } from '../store/schema.js';
import { sessionOf } from './game-row.js';
import type { Session } from './game.js';
import {
  finishedGamesOf,
  gameById,
  latestGameIn,
  liveGamesIn,
  liveGamesOf,
  untoldGamesOf,
} from './queries.js';
import type { Attempt } from './refusals.js';

/** With a place, a game of another server or DM is not found. */
export async function sessionById(
  { db }: Dependencies,
  id: string,
  seenFrom?: Place,
): Promise<Attempt<Session>> {
  const row = await gameById(db, id);
  return row && (!seenFrom || row.scope === scopeOf(seenFrom))
    ? accept(sessionOf(row))
    : refuse({ reason: 'game-gone' });
}

/** A player's live games, oldest first: everywhere, or in one channel and its threads. */
export async function liveSessionsOf(
  { db }: Dependencies,
  userId: string,
  place?: Place,
): Promise<Session[]> {
  const isThere = (row: GameRow): boolean =>
    !place || [row.channel_id, row.parent_id].includes(place.channelId);
  const rows = (await liveGamesOf(db, userId)).filter(isThere);
  return rows.sort((one, other) => one.created_at - other.created_at).map(sessionOf);
}

/** The newest games going on in a channel and its threads, that can be watched. */
export async function liveSessionsIn({ db }: Dependencies, place: Place, limit: number): Promise<Session[]> {
  const sessions: Session[] = [];
  for (const row of await liveGamesIn(db, scopeOf(place), place.channelId)) {
    const session = sessionOf(row);
    if (!session.damage && sessions.push(session) === limit) break;
  }
  return sessions;
}

/** The last game that a player finished in a channel or its threads. */
export async function lastFinishedSession(
  { db }: Dependencies,
  place: Place,
  userId: string,
): Promise<Attempt<Session>> {
  const [row] = await finishedGamesOf(db, userId, {
    scope: scopeOf(place),
    channelId: place.channelId,
    limit: 1,
  });
  return row ? accept(sessionOf(row)) : refuse({ reason: 'never-played-here' });
}

/** For someone who is not playing here: the newest game going on, or else the last that they or anyone played. */
export async function sessionToWatch(
  deps: Dependencies,
  place: Place,
  userId: string,
): Promise<Attempt<Session>> {
  const [live] = await liveSessionsIn(deps, place, 1);
  const found = live ? accept(live) : await lastFinishedSession(deps, place, userId);
  if (found.ok) return found;
  const row = await latestGameIn(deps.db, place.channelId);
  return row ? accept(sessionOf(row)) : refuse({ reason: 'no-game' });
}

/** A player's finished games, anywhere, whose end could not be announced. */
export async function untoldSessionsOf(
  { db }: Dependencies,
  userId: string,
  limit: number,
): Promise<Session[]> {
  return (await untoldGamesOf(db, userId, limit)).map(sessionOf);
}
