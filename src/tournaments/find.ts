import type { Dependencies } from '../dependencies.js';
import { accept, refuse } from '../rules/index.js';
import { scopeOf, type Place } from '../store/place.js';
import { tournamentsOf } from './personal-data.js';
import { tournamentById, tournamentIdIn } from './queries.js';
import type { Attempt } from './refusals.js';
import { tournamentOf } from './rows.js';
import { isOpen, type Tournament } from './tournament.js';

/** With a place, a tournament of another server is not found. */
export async function findTournament(
  { db }: Dependencies,
  id: string,
  seenFrom?: Place,
): Promise<Attempt<Tournament>> {
  const rows = await tournamentById(db, id);
  return rows && (!seenFrom || rows.row.scope === scopeOf(seenFrom))
    ? accept(tournamentOf(rows))
    : refuse({ reason: 'tournament-none' });
}

/** The one that a command typed here means: the channel's open tournament, or else its last. */
export async function tournamentIn(deps: Dependencies, place: Place): Promise<Attempt<Tournament>> {
  const id = await tournamentIdIn(deps.db, place);
  return id ? findTournament(deps, id) : refuse({ reason: 'tournament-none' });
}

/** How many tournaments that are still open a user has entered, in any server. */
export async function countOpenEntries({ db }: Dependencies, userId: string): Promise<number> {
  return (await tournamentsOf(db, userId)).filter((each) => each.entry && isOpen(each)).length;
}
