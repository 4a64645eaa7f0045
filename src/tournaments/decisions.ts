/** What players and officials may do to a tournament. Each gives a pure decision for `changeTournament`. */
import type { Person } from '../games/game.js';
import { accept, refuse } from '../rules/index.js';
import type { Decision } from './change.js';
import { withRuling, withWithdrawal } from './incidents.js';
import { isStillIn, progressOf } from './progress.js';
import { withResultsCounted } from './step.js';
import {
  isOpen,
  MAX_PLAYERS,
  MIN_PLAYERS,
  seedOf,
  type Attempt,
  type Official,
  type Pair,
  type Tournament,
} from './tournament.js';

export interface Actor {
  readonly userId: string;
  readonly managesServer: boolean;
}

function byOfficial(
  actor: Actor,
  decide: (tournament: Tournament, by: Official) => Attempt<Tournament>,
): Decision {
  return (tournament) => {
    if (actor.userId === tournament.organiserId) return decide(tournament, 'organiser');
    return actor.managesServer
      ? decide(tournament, 'manager')
      : refuse({ reason: 'tournament-officials-only' });
  };
}

function entriesClosed(tournament: Tournament): Attempt<never> {
  return refuse({ reason: isOpen(tournament) ? 'tournament-started' : 'tournament-over' });
}

/** Nobody enters once it has started, so leaving and coming back can gain nothing. */
export function joining(person: Person, lot: number): Decision {
  return (tournament) => {
    const { phase, entrants } = tournament;
    if (phase !== 'entries') return entriesClosed(tournament);
    if (seedOf(tournament, person.userId) !== undefined) return refuse({ reason: 'tournament-already-in' });
    if (entrants.length >= MAX_PLAYERS) return refuse({ reason: 'tournament-full', most: MAX_PLAYERS });
    return accept({ ...tournament, entrants: [...entrants, { person, lot, medal: null }] });
  };
}

function without(tournament: Tournament, userId: string, cause: 'left' | Official): Attempt<Tournament> {
  if (!isOpen(tournament)) return refuse({ reason: 'tournament-over' });
  const player = seedOf(tournament, userId);
  if (player === undefined)
    return refuse({ reason: cause === 'left' ? 'tournament-not-in' : 'tournament-not-entered' });
  if (tournament.phase === 'entries')
    return accept({ ...tournament, entrants: tournament.entrants.toSpliced(player, 1) });
  if (!isStillIn(tournament, progressOf(tournament), player)) return refuse({ reason: 'tournament-out' });
  return accept(withWithdrawal(tournament, player, cause));
}

export function leaving(userId: string): Decision {
  return (tournament) => without(tournament, userId, 'left');
}

/** Leaving before the start, which needs no confirmation, and so must not turn into a withdrawal. */
export function unentering(userId: string): Decision {
  return (tournament) =>
    tournament.phase === 'entries' ? without(tournament, userId, 'left') : entriesClosed(tournament);
}

export function removing(actor: Actor, userId: string): Decision {
  return byOfficial(actor, (tournament, by) => without(tournament, userId, by));
}

/** Brings the start forward to now. The draw is made by the same step as for a start that was set. */
export function starting(actor: Actor, now: number): Decision {
  return byOfficial(actor, (tournament) => {
    if (tournament.phase !== 'entries') return entriesClosed(tournament);
    if (tournament.entrants.length < MIN_PLAYERS) return refuse({ reason: 'tournament-too-few' });
    return accept({ ...tournament, start: { at: now, zoneAssumed: false } });
  });
}

/** The last results of a finished tournament can be corrected too, since nothing depends on them. */
export function ruling(actor: Actor, userIds: Pair<string>, score: Pair<number>): Decision {
  return byOfficial(actor, (tournament, by) => {
    if (tournament.phase === 'entries') return refuse({ reason: 'tournament-not-started' });
    if (tournament.phase === 'cancelled') return refuse({ reason: 'tournament-over' });
    const [one, other] = userIds.map((userId) => seedOf(tournament, userId));
    if (one === undefined || other === undefined) return refuse({ reason: 'tournament-not-entered' });
    const ruled = withRuling(tournament, { players: [one, other], score, by });
    return ruled.ok ? accept(withResultsCounted(ruled.value)) : ruled;
  });
}

export function cancelling(actor: Actor): Decision {
  return byOfficial(actor, (tournament, by) =>
    isOpen(tournament)
      ? accept({ ...tournament, phase: 'cancelled', cancellation: by })
      : refuse({ reason: 'tournament-over' }),
  );
}
