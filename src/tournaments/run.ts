/** Moves tournaments on: gathers what the step needs to know, and saves what it decides. */
import type { Dependencies } from '../dependencies.js';
import { PACE_IDS } from '../games/paces.js';
import { currentRating } from '../players/ratings.js';
import { newId } from '../store/ids.js';
import { scopeOf, type Share } from '../store/place.js';
import { MINUTE } from '../time.js';
import { saveTournament } from './change.js';
import { stopGame } from './games.js';
import { dueTournamentIds, markTournamentDue, tournamentById, usersPlayingElsewhere } from './queries.js';
import { gamesToStop, movedOn, type Circumstances } from './step.js';
import { isPlayedLive, type Tournament } from './tournament.js';

/** How many one round of the referee deals with; the rest wait for the next. */
const BATCH = 20;

async function circumstancesOf(deps: Dependencies, tournament: Tournament): Promise<Circumstances> {
  const { id, place, terms, phase, start } = tournament;
  const [now, scope] = [deps.now(), scopeOf(place)];
  const ratings = new Map<string, number>();
  if (phase === 'entries' && start && start.at <= now) {
    for (const { userId } of tournament.entrants.flatMap(({ person }) => person ?? []))
      ratings.set(userId, await currentRating(deps, userId, scope, terms.rules));
  }
  const elsewhere = { scope, tournamentId: id, paces: PACE_IDS.filter(isPlayedLive) };
  const busy = isPlayedLive(terms.pace) ? await usersPlayingElsewhere(deps.db, elsewhere) : [];
  return { now, ratings, busy, newGameId: newId };
}

/** Whoever writes to the tournament meanwhile either leaves it due, or has done this work. */
export async function moveTournamentOn(deps: Dependencies, id: string): Promise<void> {
  const tournament = await tournamentById(deps.db, id);
  if (!tournament) return;
  const unwanted = gamesToStop(tournament);
  // Each is ended like any other game, which marks the tournament due again.
  for (const game of unwanted) await stopGame(deps, tournament, game);
  if (unwanted.length === 0)
    await saveTournament(deps, tournament, movedOn(tournament, await circumstancesOf(deps, tournament)));
}

/** One that fails is put off for a minute, and holds up no other. */
export async function moveTournamentsOn(deps: Dependencies, share: Share): Promise<void> {
  const failures: Error[] = [];
  for (const id of await dueTournamentIds(deps.db, share, deps.now(), BATCH)) {
    await moveTournamentOn(deps, id).catch(async (cause: unknown) => {
      failures.push(new Error(`tournament ${id} failed`, { cause }));
      await markTournamentDue(deps.db, id, deps.now() + MINUTE);
    });
  }
  if (failures.length > 0)
    throw new AggregateError(failures, failures.map(({ message }) => message).join(', '));
}
