import type { Dependencies, Hooks } from '../dependencies.js';
import { isWithin } from '../games/venues.js';
import { expiring } from '../store/expiry.js';
import { inRegion, placeOf, type Region } from '../store/place.js';
import type { SearchRow } from '../store/schema.js';
import { deleteSpentNotes, noteUnplayed } from './notes.js';
import { cancel, seeToSearches } from './pairing.js';
import { openSearchesOf, searchesOf } from './queries.js';
import { SEARCH_KEPT } from './searches.js';

function openSearchesIn({ db }: Dependencies, region: Region): Promise<SearchRow[]> {
  return db
    .selectFrom('searches')
    .selectAll()
    .where('due_at', 'is not', null)
    .where(inRegion(region))
    .execute();
}

/** For a place that is lost, or a server whose manager has turned the lobby off. */
export async function cancelSearchesIn(deps: Dependencies, scope: string, channelId?: string): Promise<void> {
  for (const search of await openSearchesIn(deps, { scope }))
    if (!channelId || isWithin(placeOf(search), channelId)) await cancel(deps, search);
}

/** Who was blocked, or paired with, is that person's data, and is left out. */
async function exportSeeker({ db }: Dependencies, userId: string): Promise<Record<string, unknown>> {
  const searches = await searchesOf(db, userId);
  const notes = await db
    .selectFrom('lobby_notes')
    .select(['kind', 'created_at'])
    .where('user_id', '=', userId)
    .execute();
  return { searches: searches.map((search) => ({ ...search, partner_id: null })), lobbyNotes: notes };
}

async function eraseSeeker(deps: Dependencies, userId: string): Promise<void> {
  for (const search of await openSearchesOf(deps.db, userId)) await cancel(deps, search);
  await deps.db.deleteFrom('searches').where('user_id', '=', userId).execute();
  await deps.db
    .deleteFrom('lobby_notes')
    .where((is) => is.or({ user_id: userId, about: userId }))
    .execute();
}

export const LOBBY_HOOKS: Hooks = {
  chores: [
    { what: 'see to the searches', every: 1, run: seeToSearches },
    { what: "delete the lobby's spent notes", every: 3600, run: deleteSpentNotes },
    expiring('searches', 'created_at', SEARCH_KEPT),
  ],
  onGameEnd: noteUnplayed,
  placesInUse: async (deps, region) => (await openSearchesIn(deps, region)).map(placeOf),
  onPlaceGone: cancelSearchesIn,
  exportPerson: exportSeeker,
  erasePerson: eraseSeeker,
};
