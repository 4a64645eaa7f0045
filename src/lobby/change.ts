/** The one way that searches change, alone or as a pair. A pair of which both have confirmed becomes a game. */
import type { Dependencies } from '../dependencies.js';
import type { Seat, Venue } from '../games/game.js';
import { isLive, type Pace } from '../games/paces.js';
import { gameRowById, liveRowsIn } from '../games/queries.js';
import { createGame, newSeatedGame, type Terms } from '../games/start.js';
import { LOBBY_SCOPE, NO_PLACE } from '../games/venues.js';
import { NEWCOMER, ratingOf, ratingsOf, writeRating } from '../players/ratings.js';
import { startPosition, type RulesetId } from '../rules/index.js';
import { inTransaction } from '../store/database.js';
import { newId } from '../store/ids.js';
import { HEAD_START, requeue, type Subject } from '../store/outbox.js';
import { placeOf, scopeOf, type Place } from '../store/place.js';
import type { SearchRow } from '../store/schema.js';
import { MINUTE } from '../time.js';
import { searchById } from './queries.js';

/** A search's private message. Its other screen, in its channel, is only for calling the player. */
export function statusOf({ id }: Pick<SearchRow, 'id'>): Subject {
  return { kind: 'search', id, screen: 'own' };
}

export function callOf({ id }: Pick<SearchRow, 'id'>): Subject {
  return { kind: 'search', id };
}

/** A channel is busy if two people are playing there, or the player is. A game that is `moving` there does not count. */
export async function venueAt(
  { db }: Dependencies,
  place: Place,
  { threads, user_id: userId }: Pick<SearchRow, 'threads' | 'user_id'>,
  moving?: string,
): Promise<Venue> {
  const isBusy = async (): Promise<boolean> =>
    (await liveRowsIn(db, scopeOf(place), place.channelId)).some(
      (row) =>
        row.id !== moving && (row.computer_side === null || [row.south_id, row.north_id].includes(userId)),
    );
  return {
    place,
    thread: threads === 'always' || (threads === 'auto' && (await isBusy())) ? 'wanted' : 'none',
  };
}

async function seatOf(deps: Dependencies, search: SearchRow): Promise<Seat> {
  const { user_id: userId, name, language, acted_at: actedAt, pace, rules } = search;
  const venue = {
    ...(await venueAt(deps, placeOf(search), search)),
    rating: await shownRating(deps, userId, rules),
  };
  const isFollowing = isLive(pace as Pace) && deps.now() - actedAt < MINUTE;
  return { kind: 'person', userId, name, username: null, language, actedAt, isFollowing, venue };
}

/** A user's rating across servers, as an opponent is shown it. */
export async function shownRating({ db }: Dependencies, userId: string, rules: RulesetId): Promise<string> {
  const row = (await ratingsOf(db, userId, LOBBY_SCOPE)).find((each) => each.rules === rules);
  const { rating, provisional } = row ? ratingOf(row) : { rating: NEWCOMER.rating, provisional: true };
  return writeRating(rating, provisional);
}

async function begin(deps: Dependencies, [one, other]: readonly SearchRow[], dueAt: number): Promise<string> {
  const { rules, pace, rematch_of: rematchOf, user_id: userId } = one!;
  const earlier = rematchOf === null ? undefined : await gameRowById(deps.db, rematchOf);
  const first = !earlier ? 'random' : earlier.south_id === userId ? 'opponent' : 'me';
  const terms: Terms = {
    start: startPosition(rules),
    first,
    pace: pace as Pace,
    rated: true,
    thread: null,
    rematchOf,
  };
  const wanted = {
    id: newId(),
    terms,
    proposer: await seatOf(deps, one!),
    other: await seatOf(deps, other!),
  };
  if (
    !(await createGame(deps.db, newSeatedGame(deps, wanted, NO_PLACE, 'none'), { holdsSeats: false, dueAt }))
  )
    throw new Error('a game across servers could not be stored');
  return wanted.id;
}

/**
 * Locks the searches, and stores what `decide` makes of them; undefined means no change. Of several processes that race
 * for one search, each sees what the one before it decided. `actor` is the user who is about to be answered.
 */
export function changeSearches(
  deps: Dependencies,
  ids: readonly string[],
  decide: (searches: SearchRow[]) => SearchRow[] | undefined,
  actor?: string,
): Promise<SearchRow[] | undefined> {
  return inTransaction(deps.db, async (db) => {
    const within = { ...deps, db };
    const now = deps.now();
    // Sorted, so that two transactions cannot wait for each other.
    const locked: SearchRow[] = [];
    for (const id of [...ids].sort())
      locked.push(
        ...(await db.updateTable('searches').set({ id }).where('id', '=', id).returningAll().execute()),
      );
    const before = ids.flatMap((id) => locked.filter((search) => search.id === id));
    let after = decide(before);
    if (after?.length === 2 && after.every(({ state, confirmed }) => state === 'paired' && confirmed)) {
      const gameId = await begin(within, after, now + (actor ? HEAD_START : 0));
      after = after.map((search) => ({ ...search, state: 'begun', game_id: gameId, due_at: null }));
    }
    for (const search of after ?? []) {
      await db.updateTable('searches').set(search).where('id', '=', search.id).execute();
      await requeue(db, callOf(search), now + (search.user_id === actor ? HEAD_START : 0));
    }
    return after;
  });
}

/** Changes a search together with the one that it is paired with, if it is. `decide` gets the search first. */
export async function changeWithPartner(
  deps: Dependencies,
  search: SearchRow,
  decide: (searches: SearchRow[]) => SearchRow[] | undefined,
  actor?: string,
): Promise<SearchRow[] | undefined> {
  const { id, partner_id: partnerId } = search;
  let hasOtherPartner = false;
  const decideIfSame = (searches: SearchRow[]): SearchRow[] | undefined => {
    hasOtherPartner = searches[0]?.id === id && searches[0].partner_id !== partnerId;
    return searches[0]?.id === id && !hasOtherPartner ? decide(searches) : undefined;
  };
  const changed = await changeSearches(deps, partnerId ? [id, partnerId] : [id], decideIfSame, actor);
  const current = hasOtherPartner && (await searchById(deps.db, id));
  return current ? changeWithPartner(deps, current, decide, actor) : changed;
}
