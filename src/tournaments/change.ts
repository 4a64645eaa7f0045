import type { Dependencies } from '../dependencies.js';
import { accept, refuse } from '../rules/index.js';
import { createGames } from './games.js';
import { announce } from './news.js';
import { swapTournament, tournamentById, tournamentIn } from './queries.js';
import { rowsOf } from './rows.js';
import { isOpen, type Attempt, type Tournament } from './tournament.js';

/**
 * Saves a change with the games that it starts and its news, or nothing if anyone else wrote first. So
 * neither a second process nor a kill can start a game twice, or leave one unstarted.
 */
export function saveTournament(
  deps: Dependencies,
  before: Tournament,
  changed: Tournament,
): Promise<Tournament | undefined> {
  const after = { ...changed, version: before.version + 1 };
  return deps.db.transaction().execute(async (transaction) => {
    if (!(await swapTournament(transaction, rowsOf(before), rowsOf(after)))) return undefined;
    await createGames({ ...deps, db: transaction }, after, after.games.slice(before.games.length));
    await announce(transaction, before, after, deps.now());
    return after;
  });
}

/** A pure decision, which refuses or gives the tournament as it is to be. */
export type Decision = (tournament: Tournament) => Attempt<Tournament>;

/** How a person changes a tournament. `decide` is asked again if it has changed since it was read. */
export async function changeTournament(
  deps: Dependencies,
  tournament: Tournament,
  decide: Decision,
): Promise<Attempt<Tournament>> {
  const decision = decide(tournament);
  if (!decision.ok) return decision;
  if (tournament.damage && isOpen(decision.value)) return refuse({ reason: 'tournament-damaged' });
  // A correction can reopen a finished tournament, which must not happen beside a newer one.
  if (!isOpen(tournament) && (await tournamentIn(deps.db, tournament.place))?.id !== tournament.id)
    return refuse({ reason: 'tournament-over' });
  const saved = await saveTournament(deps, tournament, { ...decision.value, dueAt: 0 });
  if (saved) return accept(saved);
  return changeTournament(deps, (await tournamentById(deps.db, tournament.id))!, decide);
}
