/** Pairs searches, waits for the players to confirm, and parts them if they do not. */
import type { Dependencies } from '../dependencies.js';
import { isLive, type Pace } from '../games/paces.js';
import type { Action } from '../games/shown.js';
import { isWithin } from '../games/venues.js';
import { inTransaction } from '../store/database.js';
import { enqueue, outboxRow, requeue } from '../store/outbox.js';
import { placeOf, type Share } from '../store/place.js';
import type { SearchRow } from '../store/schema.js';
import { DAY, MINUTE } from '../time.js';
import { callOf, changeSearches, changeWithPartner, statusOf } from './change.js';
import { addNote } from './notes.js';
import { dueSearches, nearestSearch, openSearchesOf, searchById, watchedSearches } from './queries.js';

/** Someone who acted this recently is still there, and need not confirm a live game. */
const JUST_ACTED = MINUTE;

function timeToConfirm({ kind, pace }: SearchRow): number {
  if (kind !== 'rematch') return MINUTE;
  return isLive(pace as Pace) ? 5 * MINUTE : DAY;
}

function closed(search: SearchRow, state: SearchRow['state']): SearchRow {
  return { ...search, state, due_at: null };
}

function paired(search: SearchRow, partner: SearchRow, now: number): SearchRow {
  const mustConfirm = search.kind === 'rematch' || isLive(search.pace as Pace);
  const confirmed = mustConfirm && now - search.acted_at >= JUST_ACTED ? 0 : 1;
  return {
    ...search,
    state: 'paired',
    partner_id: partner.id,
    confirmed,
    due_at: now + timeToConfirm(search),
  };
}

/** A search for anyone keeps its place, with time for another try. The others were for this one opponent. */
function released(search: SearchRow, now: number): SearchRow {
  if (search.kind !== 'open') return closed(search, 'unanswered');
  const expiresAt = Math.max(search.expires_at, now + MINUTE);
  return { ...search, state: 'waiting', partner_id: null, confirmed: 0, expires_at: expiresAt, due_at: now };
}

/** False if either search has been taken or closed meanwhile. Whoever has to confirm is called, unless `isSilent`. */
export function pair(
  deps: Dependencies,
  ids: readonly [string, string],
  { actor, isSilent }: { actor?: string; isSilent?: boolean } = {},
): Promise<boolean> {
  const now = deps.now();
  return inTransaction(deps.db, async (db) => {
    const both = await changeSearches(
      { ...deps, db },
      ids,
      ([one, other]) =>
        one?.state === 'waiting' && other?.state === 'waiting'
          ? [paired(one, other, now), paired(other, one, now)]
          : undefined,
      actor,
    );
    for (const search of both ?? [])
      if (!search.confirmed && !isSilent) await enqueue(db, callOf(search), placeOf(search), now);
    return both !== undefined;
  });
}

/**
 * Pairs a waiting search if it can. The search is stored first, so of two that arrive together at least one sees the
 * other. It stays due until this has run, so a kill in between loses nothing.
 */
export async function findPartner(deps: Dependencies, search: SearchRow, actor?: string): Promise<void> {
  const partner = search.kind === 'open' ? await nearestSearch(deps, search) : undefined;
  if (!partner) {
    await deps.db
      .updateTable('searches')
      .set({ due_at: search.expires_at })
      .where((is) => is.and({ id: search.id, state: 'waiting', due_at: search.due_at }))
      .execute();
    return;
  }
  if (await pair(deps, [search.id, partner.id], { actor })) return;
  const current = await searchById(deps.db, search.id);
  if (current?.state === 'waiting') await findPartner(deps, current, actor);
}

/** The searches that a user has been called to confirm in this channel or its threads, by the time that they acted. */
export async function callsSeen(
  { db }: Dependencies,
  { person, channelId, sentAt }: Action,
): Promise<SearchRow[]> {
  const calls = [];
  for (const search of await openSearchesOf(db, person.userId)) {
    const isAsked = search.state === 'paired' && !search.confirmed && isWithin(placeOf(search), channelId);
    if (isAsked && ((await outboxRow(db, callOf(search)))?.shown_at ?? Infinity) <= sentAt)
      calls.push(search);
  }
  return calls;
}

export async function confirm(deps: Dependencies, search: SearchRow): Promise<void> {
  await changeWithPartner(
    deps,
    search,
    ([own, ...partner]) =>
      own!.state === 'paired' ? [{ ...own!, confirmed: 1, acted_at: deps.now() }, ...partner] : undefined,
    search.user_id,
  );
}

export async function cancel(deps: Dependencies, search: SearchRow, actor?: string): Promise<void> {
  await changeWithPartner(
    deps,
    search,
    ([own, ...partner]) =>
      own!.due_at === null
        ? undefined
        : [closed(own!, 'cancelled'), ...partner.map((other) => released(other, deps.now()))],
    actor,
  );
}

/** A missed confirmation counts against a player only if they were pinged in time, and the bot was up to take the answer. */
function expire(deps: Dependencies, search: SearchRow): Promise<void> {
  const now = deps.now();
  return inTransaction(deps.db, async (db) => {
    const within = { ...deps, db };
    const expired = await changeWithPartner(within, search, (searches) => {
      if (searches[0]!.due_at !== search.due_at) return undefined;
      return searches.map((each) => {
        if (each.state === 'waiting') return closed(each, 'lapsed');
        return each.confirmed ? released(each, now) : closed(each, 'missed');
      });
    });
    for (const missed of expired?.filter(({ state, kind }) => state === 'missed' && kind === 'open') ?? []) {
      const shownAt = (await outboxRow(db, callOf(missed)))?.shown_at ?? Infinity;
      const half = timeToConfirm(missed) / 2;
      if (shownAt < search.due_at! - half && now < search.due_at! + half)
        await addNote(within, missed.user_id, 'lapse');
    }
  });
}

/** Everyone who waits is shown who else does. `actor` is about to be answered, and needs no edit. */
export async function showNewCounts({ db, now }: Dependencies, actor?: string): Promise<void> {
  for (const search of await watchedSearches(db))
    if (search.user_id !== actor) await requeue(db, statusOf(search), now());
}

/** The lobby's chore. */
export async function seeToSearches(deps: Dependencies, share: Share): Promise<void> {
  const due = await dueSearches(deps.db, share, deps.now());
  for (const search of due)
    await (search.state === 'waiting' && search.expires_at > deps.now() ? findPartner : expire)(deps, search);
  if (due.length > 0) await showNewCounts(deps);
}
