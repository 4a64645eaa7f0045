import type { Dependencies } from '../dependencies.js';
import { accept } from '../rules/index.js';
import { enqueue } from '../store/outbox.js';
import type { Database } from '../store/schema.js';
import { findTournament } from './find.js';
import { createGames } from './games.js';
import { swapTournament } from './queries.js';
import type { Attempt } from './refusals.js';
import { rowsOf } from './rows.js';
import { closingOf, incidentOf, refreshTournamentCard } from './subjects.js';
import { isOpen, type Tournament } from './tournament.js';

async function announce(
  transaction: Database,
  before: Tournament,
  after: Tournament,
  now: number,
): Promise<void> {
  const { id, place } = after;
  const incidents = [...after.incidents.keys()].slice(before.incidents.length);
  const movedOn = after.phase !== before.phase || incidents.length > 0;
  const entriesChanged = after.entrants.length !== before.entrants.length;
  if (movedOn || entriesChanged || after.games.length > before.games.length)
    await refreshTournamentCard(transaction, id, now);
  for (const index of incidents) await enqueue(transaction, incidentOf(id, index), place, now);
  if (movedOn && !(isOpen(before) && isOpen(after))) await enqueue(transaction, closingOf(id), place, now);
}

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
  const saved = await saveTournament(deps, tournament, { ...decision.value, dueAt: 0 });
  if (saved) return accept(saved);
  const current = await findTournament(deps, tournament.id);
  return current.ok ? changeTournament(deps, current.value, decide) : current;
}
