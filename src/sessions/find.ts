import { accept, refuse } from '../rules/index.js';
import { finishedGamesOf, gameById, latestGameIn, liveGamesIn, liveGamesOf } from '../store/games.js';
import type { Dependencies } from '../dependencies.js';
import { scopeOf, type Place } from './place.js';
import type { Attempt } from './refusals.js';
import { sessionOf } from './session-row.js';
import type { Session } from './session.js';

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

/** The one game that a player can have going in a channel. */
export async function liveSession(
  { db }: Dependencies,
  place: Place,
  userId: string,
): Promise<Attempt<Session>> {
  const [row] = await liveGamesOf(db, userId, place.channelId);
  return row ? accept(sessionOf(row)) : refuse({ reason: 'no-game' });
}

/** Oldest first. */
export async function liveSessionsOf({ db }: Dependencies, userId: string): Promise<Session[]> {
  return (await liveGamesOf(db, userId)).map(sessionOf).sort((one, other) => one.createdAt - other.createdAt);
}

/** The newest games going on in a channel. */
export async function liveSessionsIn({ db }: Dependencies, place: Place, limit: number): Promise<Session[]> {
  return (await liveGamesIn(db, scopeOf(place), place.channelId)).slice(0, limit).map(sessionOf);
}

export async function lastFinishedSession(
  { db }: Dependencies,
  place: Place,
  userId: string,
): Promise<Session | undefined> {
  const [row] = await finishedGamesOf(db, userId, {
    scope: scopeOf(place),
    channelId: place.channelId,
    limit: 1,
  });
  return row && sessionOf(row);
}

/** A player's live game in the channel, or else the last they finished there. */
export async function currentOrLastSession(
  deps: Dependencies,
  place: Place,
  userId: string,
): Promise<Session | undefined> {
  const live = await liveSession(deps, place, userId);
  return live.ok ? live.value : lastFinishedSession(deps, place, userId);
}

/** The game someone most likely means: their live one here, the newest being played, or the last played. */
export async function sessionInView(
  deps: Dependencies,
  place: Place,
  userId: string,
): Promise<Attempt<Session>> {
  const own = await liveSession(deps, place, userId);
  if (own.ok) return own;
  const [watched] = await liveSessionsIn(deps, place, 1);
  const session = watched ?? (await lastFinishedSession(deps, place, userId));
  if (session) return accept(session);
  const row = await latestGameIn(deps.db, place.channelId);
  return row ? accept(sessionOf(row)) : own;
}

/** A player's finished games, anywhere, whose end could not be announced. */
export async function unannouncedSessionsOf(
  { db }: Dependencies,
  userId: string,
  limit: number,
): Promise<Session[]> {
  return (await finishedGamesOf(db, userId, { unshown: true, limit })).map(sessionOf);
}
