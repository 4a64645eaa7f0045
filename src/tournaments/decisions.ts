/** What an official may do to a tournament as a whole. */
import type { Dependencies } from '../dependencies.js';
import { accept, refuse } from '../rules/index.js';
import { byOfficial, wrongPhase, type Actor } from './actor.js';
import type { Decision, SlowDecision } from './change.js';
import { formatOf } from './formats/index.js';
import { progressOf, type Progress } from './progress.js';
import { withResultsCounted } from './ranking.js';
import type { Attempt } from './refusals.js';
import { callNextRound, matchesAwaited, tableNumberOf } from './rounds.js';
import { started } from './start.js';
import {
  isErased,
  isOnWood,
  isOpen,
  MIN_PLAYERS,
  OPEN_SEASON,
  withdrawalOf,
  withIncident,
  type Terms,
  type Tournament,
} from './tournament.js';

/** What an organiser asks for. Whatever is undefined stays as it is. */
export interface Wishes extends Partial<Omit<Terms, 'threads'>> {
  readonly start?: number | null;
  readonly isWeekly?: boolean;
}

export function withWishes(tournament: Tournament, wishes: Wishes): Attempt<Tournament> {
  const { start = tournament.start, isWeekly = tournament.weekly !== null, ...asked } = wishes;
  const given = Object.fromEntries(Object.entries(asked).filter(([, value]) => value !== undefined));
  const terms: Terms = { ...tournament.terms, ...given };
  const { pairing, mostPlayers: most } = formatOf({ terms });
  if (asked.rounds && !pairing) return refuse({ reason: 'tournament-rounds-swiss-only' });
  if (tournament.entrants.length > most) return refuse({ reason: 'tournament-full', most });
  if (!isOnWood({ terms }) && tournament.entrants.some(({ person, guest }) => guest !== null && !person))
    return refuse({ reason: 'tournament-guests-wood-only' });
  const isMoved = wishes.start !== undefined;
  const rounds = pairing ? terms.rounds : null;
  const from = (!isMoved && tournament.weekly?.from) || start;
  return accept({
    ...tournament,
    terms: { ...terms, rounds },
    entrants: tournament.entrants.map((entrant) =>
      isOnWood({ terms }) ? entrant : { ...entrant, guest: null },
    ),
    start,
    notice: isMoved ? null : tournament.notice,
    weekly: isWeekly ? { from, rounds, unplayed: 0 } : null,
    // The last evening of a series still counts for its season.
    season: isWeekly ? OPEN_SEASON : tournament.season,
  });
}

export function editing(actor: Actor, wishes: Wishes): Decision {
  return byOfficial(actor, (tournament) =>
    tournament.phase === 'entries' ? withWishes(tournament, wishes) : wrongPhase(tournament),
  );
}

export function starting(deps: Dependencies, actor: Actor): SlowDecision {
  return byOfficial(actor, async (tournament): Promise<Attempt<Tournament>> => {
    if (tournament.phase !== 'entries') return wrongPhase(tournament);
    const entrants = tournament.entrants.filter((entrant) => !isErased(entrant));
    if (entrants.length < MIN_PLAYERS) return refuse({ reason: 'tournament-too-few' });
    return accept(await started(deps, { ...tournament, entrants }));
  });
}

/** On wood the hour can come before everyone is entered, so the draw can be undone until it has a result. */
export function canUndoDraw(tournament: Tournament): boolean {
  const isFirstRound = isOnWood(tournament) && tournament.phase === 'playing' && tournament.round === 1;
  return isFirstRound && !progressOf(tournament).matches.some(({ ruling }) => ruling);
}

/** Opens entries again, without those who have withdrawn. The organiser then starts it anew. */
export function undoingDraw(actor: Actor): Decision {
  return byOfficial(actor, (tournament): Attempt<Tournament> => {
    if (tournament.phase !== 'playing') return wrongPhase(tournament);
    if (!canUndoDraw(tournament)) return refuse({ reason: 'tournament-draw-stands' });
    const { terms, weekly, entrants, pairings } = tournament;
    // A number of rounds that came from the size of the field is to come from the new field.
    const drawn = pairings.flatMap(({ players }) => players).filter((player) => player !== null).length;
    const isUsual = terms.rounds === formatOf(tournament).pairing?.usualRounds(drawn);
    return accept({
      ...tournament,
      terms: { ...terms, rounds: weekly?.rounds ?? (isUsual ? null : terms.rounds) },
      phase: 'entries',
      notice: 'draw-undone',
      entrants: entrants.filter((_, player) => !withdrawalOf(tournament, player)),
      round: 0,
      pairings: [],
      incidents: [],
      startedAt: null,
    });
  });
}

function resultsMissing(tournament: Tournament, progress: Progress): Attempt<never> | undefined {
  const awaited = matchesAwaited(tournament, progress);
  const earliest = awaited.filter(({ round }) => round === Math.min(...awaited.map((match) => match.round)));
  const tables = earliest.map((match) => tableNumberOf(progress, match)).join(', ');
  const round = earliest[0]?.round;
  return round
    ? refuse({ reason: 'tournament-results-missing', round, tables, count: earliest.length })
    : undefined;
}

/** On wood, calls the round after `round`, or ends the tournament if there is none. */
export function advancing(actor: Actor, round: number): SlowDecision {
  return byOfficial(actor, async (tournament): Promise<Attempt<Tournament>> => {
    if (!isOnWood(tournament)) return refuse({ reason: 'tournament-next-wood-only' });
    if (tournament.phase !== 'playing') return wrongPhase(tournament);
    if (round !== tournament.round) return refuse({ reason: 'tournament-round-called' });
    const progress = progressOf(tournament);
    const missing = resultsMissing(tournament, progress);
    if (missing) return missing;
    const after = progress.finished ? tournament : await callNextRound(tournament);
    return accept(after.round > round ? after : withResultsCounted({ ...after, phase: 'finished' }));
  });
}

/** Makes `round` the last of a Swiss, as when the evening is running late. */
export function stopping(actor: Actor, round: number): Decision {
  return byOfficial(actor, (tournament, by): Attempt<Tournament> => {
    if (tournament.phase !== 'playing') return wrongPhase(tournament);
    if (round !== tournament.round) return refuse({ reason: 'tournament-round-called' });
    const isLast = progressOf(tournament).roundsToPair === 0;
    return accept(isLast ? tournament : withIncident(tournament, { kind: 'stop', cause: by }));
  });
}

/** A series goes on after one of its evenings is cancelled, unless `endsSeries`. */
export function cancelling(actor: Actor, endsSeries = false): Decision {
  return byOfficial(actor, (tournament, by): Attempt<Tournament> => {
    if (!isOpen(tournament)) return wrongPhase(tournament);
    const weekly = endsSeries ? null : tournament.weekly;
    return accept({ ...tournament, phase: 'cancelled', cancellation: by, weekly });
  });
}
