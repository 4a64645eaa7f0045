/** Moves tournaments on: gathers what the step needs to know, and saves what it decides. */
import type { Dependencies } from '../dependencies.js';
import { gameOfRow } from '../games/game-row.js';
import type { SeatedGame } from '../games/game.js';
import { isLive, PACE_IDS } from '../games/paces.js';
import { accept } from '../rules/index.js';
import { newId } from '../store/ids.js';
import type { Share } from '../store/place.js';
import { MINUTE } from '../time.js';
import { changeTournament, inTurn, saveTournament } from './change.js';
import { stopGame } from './games.js';
import { withoutAbsentees } from './incidents.js';
import { progressOf } from './progress.js';
import {
  dueTournamentIds,
  gamesElsewhere,
  markTournamentDue,
  openTournamentIds,
  tournamentById,
} from './queries.js';
import { callNextRound } from './rounds.js';
import { handOver, handOverAt } from './series.js';
import { afterWaiting } from './start.js';
import { gamesToStop, isRoundDue, playedOn } from './step.js';
import { isOnWood, isOpen, seedOf, type Seed, type Tournament } from './tournament.js';

/** How many one round of the referee deals with; the rest wait for the next. */
const BATCH = 20;

/** How soon to look again at a player who is held up by a game outside the tournament. */
const BUSY_RETRY = 5000;
/** A clock stops at each turn until the next board is out. A game stopped for longer than this holds nobody up. */
const LONGEST_PAUSE = 2 * MINUTE;

/** The entrants who cannot be called, since they are in a live game elsewhere in the server. */
export async function busyPlayers({ db, now }: Dependencies, tournament: Tournament): Promise<Seed[]> {
  if (isOnWood(tournament) || !isLive(tournament.terms.pace)) return [];
  const isGoingOn = ({ clock }: SeatedGame): boolean =>
    clock.state === 'running' || (clock.state === 'stopped' && now() - clock.since < LONGEST_PAUSE);
  return (await gamesElsewhere(db, tournament, PACE_IDS.filter(isLive)))
    .filter((row) => isGoingOn(gameOfRow(row)))
    .flatMap((row) => [row.south_id, row.north_id])
    .flatMap((userId) => seedOf(tournament, userId ?? '') ?? []);
}

async function afterPlay(deps: Dependencies, before: Tournament): Promise<Tournament> {
  const present = withoutAbsentees(before);
  const called = isRoundDue(present) ? await callNextRound(present) : present;
  const [now, busy] = [deps.now(), await busyPlayers(deps, called)];
  // A weekly evening on wood that has all its results must count, even if its organiser went home without ending it.
  const isLeft = handOverAt(called) <= now && progressOf(called).finished;
  const after = playedOn(isLeft ? { ...called, phase: 'finished' } : called, { now, busy, newGameId: newId });
  const retryAt = busy.length > 0 && after.phase === 'playing' ? now + BUSY_RETRY : null;
  return { ...after, dueAt: gamesToStop(after).length > 0 ? 0 : retryAt };
}

async function movedOn(deps: Dependencies, before: Tournament): Promise<Tournament> {
  if (before.damage) return { ...before, dueAt: null };
  const waited = before.phase === 'entries' ? await afterWaiting(deps, before) : { ...before, dueAt: null };
  const after = waited.phase === 'playing' ? await afterPlay(deps, waited) : waited;
  const dueAt = Math.min(after.dueAt ?? Infinity, handOverAt(after));
  return { ...after, dueAt: dueAt < Infinity ? dueAt : null };
}

/** Whoever writes to the tournament meanwhile either leaves it due, or has done this work. */
function moveTournamentOn(deps: Dependencies, id: string): Promise<void> {
  return inTurn(id, async () => {
    const tournament = await tournamentById(deps.db, id);
    if (!tournament) return;
    const unwanted = gamesToStop(tournament);
    // Each is ended like any other game, which marks the tournament due again.
    for (const game of unwanted) await stopGame(deps, tournament, game);
    if (unwanted.length > 0) return;
    const saved = await saveTournament(deps, tournament, await movedOn(deps, tournament));
    if (saved && handOverAt(saved) <= deps.now()) await handOver(deps, saved);
  });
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

/** The bot has lost a server, or one channel. The news waits in the outbox, in case it is invited back. */
export async function cancelTournamentsIn(
  deps: Dependencies,
  scope: string,
  channelId?: string,
): Promise<void> {
  const changes = { phase: 'cancelled', cancellation: 'channel-gone', weekly: null } as const;
  for (const id of await openTournamentIds(deps.db, scope, channelId))
    await changeTournament(deps, { id }, (current) =>
      accept(isOpen(current) ? { ...current, ...changes } : current),
    );
}
