/** Decisions about results that are given by hand. */
import { accept, refuse } from '../rules/index.js';
import { officialOf, wrongPhase, type Actor } from './actor.js';
import type { Decision } from './change.js';
import { withClearing, withRuling } from './incidents.js';
import { opponentsIn, type Match } from './match.js';
import { progressOf, type Progress } from './progress.js';
import type { Attempt } from './refusals.js';
import {
  incidentsOf,
  isOnWood,
  seedOf,
  type History,
  type Pair,
  type Ruling,
  type Seed,
  type Tournament,
} from './tournament.js';

/** A match as someone saw it. A correction can give its id to other players, or another person can give its result. */
export interface SeenMatch {
  /** The tournament's `startedAt`, since a new draw gives the seeds to other people. */
  readonly draw: number;
  readonly match: string;
  readonly south: Seed;
  readonly north: Seed;
  /** How many times its result had been set or cleared. */
  readonly changes: number;
}

export function seenMatch(tournament: Tournament, match: Match): SeenMatch {
  const [south, north] = opponentsIn(match)!;
  const changes = incidentsOf(tournament, 'ruling', 'clearing').filter(({ matchId }) => matchId === match.id);
  return { draw: tournament.startedAt!, match: match.id, south, north, changes: changes.length };
}

function matchSeen(history: History, seen: Omit<SeenMatch, 'changes'>): Match | undefined {
  return progressOf(history).matches.find(
    ({ id, players }) => id === seen.match && players[0] === seen.south && players[1] === seen.north,
  );
}

/** On wood a player may give their own result, and take it back until the next round or an official's word. */
export function rulerOf(tournament: Tournament, match: Match, actor: Actor): Attempt<Ruling['by']> {
  if (tournament.phase === 'cancelled') return wrongPhase(tournament);
  const official = officialOf(tournament, actor);
  if (official) return accept(official);
  if (!isOnWood(tournament)) return refuse({ reason: 'tournament-officials-only' });
  if (!match.players.includes(seedOf(tournament, actor.userId) ?? -1))
    return refuse({ reason: 'tournament-not-your-match' });
  const isPast = tournament.phase === 'finished' || match.round < tournament.round;
  const stands = match.result && (isPast || match.ruling?.by !== 'player');
  return stands ? refuse({ reason: 'tournament-result-stands' }) : accept('player');
}

/** Sets a match's result or, with no `score`, clears it. */
export function ruling(actor: Actor, seen: SeenMatch, score: Pair<number> | null): Decision {
  return (tournament) => {
    const match = tournament.startedAt === seen.draw ? matchSeen(tournament, seen) : undefined;
    if (!match) return refuse({ reason: 'tournament-no-match' });
    const by = rulerOf(tournament, match, actor);
    if (!by.ok) return by;
    // Both players often give the same result at once.
    if (score && match.ruling && match.score.join() === score.join() && by.value === 'player')
      return accept(tournament);
    if (seenMatch(tournament, match).changes !== seen.changes)
      return refuse({ reason: 'tournament-result-changed' });
    return score ? withRuling(tournament, match, score, by.value) : withClearing(tournament, match, by.value);
  };
}

/** The matches between these players, or of this one, that have both their players. The latest is last. */
export function matchesOf({ matches }: Progress, players: readonly Seed[]): Match[] {
  return matches.filter(
    (match) => opponentsIn(match) && players.every((player) => match.players.includes(player)),
  );
}

/** The match that a player is at: the earliest that they have yet to finish, or else their latest. */
export function currentMatchOf(history: History, progress: Progress, player: Seed): Match | undefined {
  const called = matchesOf(progress, [player]).filter((match) => match.begun || match.round <= history.round);
  return (
    called.find(({ result }) => !result) ??
    called.findLast(({ round }) => round <= history.round) ??
    called.at(-1)
  );
}
