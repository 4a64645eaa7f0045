import type { Dependencies } from '../dependencies.js';
import { accept, refuse } from '../rules/index.js';
import type { Database } from '../store/schema.js';
import { createGames } from './games.js';
import { announce } from './news.js';
import { openRowsIn, swapTournament, tournamentById } from './queries.js';
import type { Attempt, TournamentRefusal } from './refusals.js';
import { rowsOf } from './rows.js';
import { isOpen, OPEN_SEASON, type Tournament } from './tournament.js';

/**
 * Saves a change with the games that it starts, its news and whatever `also` writes, or nothing if anyone else
 * wrote first. So neither a second process nor a kill can start a game twice, or leave one unstarted.
 */
export function saveTournament(
  deps: Dependencies,
  before: Tournament,
  changed: Tournament,
  also?: (transaction: Database) => Promise<void>,
): Promise<Tournament | undefined> {
  const after = { ...changed, version: before.version + 1 };
  return deps.db.transaction().execute(async (transaction) => {
    if (!(await swapTournament(transaction, rowsOf(before), rowsOf(after)))) return undefined;
    await createGames({ ...deps, db: transaction }, after, after.games.slice(before.games.length));
    await announce(transaction, before, after, deps.now());
    await also?.(transaction);
    return after;
  });
}

const queues = new Map<string, Promise<unknown>>();

/**
 * Runs this process's changes to one tournament one after another. Compare-and-swap alone is safe, but 64 people
 * who join at once would each have to try up to 64 times.
 */
export function inTurn<Value>(id: string, work: () => Promise<Value>): Promise<Value> {
  const turn = (queues.get(id) ?? Promise.resolve()).then(work, work);
  queues.set(id, turn);
  return turn.finally(() => queues.get(id) === turn && queues.delete(id));
}

/** A pure decision, which refuses or gives the tournament as it is to be. */
export type Decision = (tournament: Tournament) => Attempt<Tournament>;

/** One that may have to read ratings, or wait for a pairing. It writes nothing. */
export type SlowDecision = (tournament: Tournament) => Attempt<Tournament> | Promise<Attempt<Tournament>>;

/** Why a channel cannot hold this tournament beside its others: it has room for one single event and one series. */
export async function clashOf(db: Database, tournament: Tournament): Promise<TournamentRefusal | undefined> {
  const others = (await openRowsIn(db, tournament.place)).filter(
    (row) => row.id !== tournament.id && row.channel_id === tournament.place.channelId,
  );
  if (tournament.weekly && others.some(({ weekly }) => weekly !== null))
    return { reason: 'tournament-already-weekly' };
  const isSingle = isOpen(tournament) && tournament.season === null;
  return isSingle && others.some(({ season }) => season === null)
    ? { reason: 'tournament-already-open' }
    : undefined;
}

async function tryToChange(
  deps: Dependencies,
  id: string,
  decide: SlowDecision,
): Promise<Attempt<Tournament>> {
  const before = (await tournamentById(deps.db, id))!;
  const decision = await decide(before);
  if (!decision.ok || decision.value === before) return decision;
  const after = decision.value;
  if (before.damage && isOpen(after)) return refuse({ reason: 'tournament-damaged' });
  if (before.season !== null && before.season !== OPEN_SEASON) return refuse({ reason: 'season-closed' });
  const takesRoom = (isOpen(after) && !isOpen(before)) || (after.weekly && !before.weekly);
  const clash = takesRoom && (await clashOf(deps.db, after));
  if (clash) return refuse(clash);
  const saved = await saveTournament(deps, before, { ...after, dueAt: 0 });
  return saved ? accept(saved) : tryToChange(deps, id, decide);
}

/** How a person changes a tournament. `decide` is asked again if another process writes meanwhile. */
export function changeTournament(
  deps: Dependencies,
  { id }: Pick<Tournament, 'id'>,
  decide: SlowDecision,
): Promise<Attempt<Tournament>> {
  return inTurn(id, () => tryToChange(deps, id, decide));
}
