/** What becomes of a tournament when nobody acts, as a pure decision. */
import type { BySide } from '../rules/index.js';
import { DAY } from '../time.js';
import { withoutAbsentees } from './incidents.js';
import { isFinishedGame, isOver, liveGameOf, opponentsIn, type Match } from './match.js';
import { progressOf, type Progress } from './progress.js';
import { podiumOf } from './ranking.js';
import {
  isOpen,
  isPlayedLive,
  MIN_PLAYERS,
  type MatchGame,
  type Seed,
  type Terms,
  type Tournament,
} from './tournament.js';
import { MOST_DAYS_AHEAD } from './typing/start-time.js';

/** How many matches a player has under way at a day a turn or slower. */
const SLOW_MATCHES_AT_ONCE = 3;

export interface Pairing {
  readonly match: Match;
  readonly players: BySide<Seed>;
}

/** Without threads it is one at any pace, as a player's games would otherwise jostle in the channel. */
export function matchesAtOnce({ pace, threads }: Terms): number {
  return threads && !isPlayedLive(pace) ? SLOW_MATCHES_AT_ONCE : 1;
}

/** The games to start now. `busy` are the players who are held up outside the tournament. */
export function pairingsOf(terms: Terms, progress: Progress, busy: readonly Seed[] = []): Pairing[] {
  const open = progress.matches.filter((match) => !isOver(match));
  const underWay = new Map<Seed, number>();
  const count = (player: Seed): number => underWay.get(player) ?? 0;
  const engage = (match: Match): void =>
    opponentsIn(match)?.forEach((player) => underWay.set(player, count(player) + 1));
  open.filter(({ begun }) => begun).forEach(engage);

  return open.flatMap((match) => {
    const opponents = opponentsIn(match);
    if (!opponents || liveGameOf(match) || opponents.some((player) => busy.includes(player))) return [];
    if (!match.begun) {
      if (opponents.some((player) => count(player) >= matchesAtOnce(terms))) return [];
      engage(match);
    }
    const [first, second] = opponents;
    const swapped = match.games.filter(isFinishedGame).length % 2 === 1;
    return [{ match, players: swapped ? { south: second, north: first } : { south: first, north: second } }];
  });
}

/** How soon to look again at a player who is held up by a game outside the tournament. */
const BUSY_RETRY = 5000;

export interface Circumstances {
  readonly now: number;
  /** By user id. They matter only at the start. */
  readonly ratings: ReadonlyMap<string, number>;
  /** The users who cannot start a game just now. */
  readonly busy: readonly string[];
  readonly newGameId: () => string;
}

/** Sets the phase and the medals of a tournament that has started, from its results. */
export function withResultsCounted(tournament: Tournament): Tournament {
  const progress = progressOf(tournament);
  const podium = progress.finished ? podiumOf(tournament, progress) : [];
  const entrants = tournament.entrants.map((entrant, seed) => ({
    ...entrant,
    medal: podium.find(({ player }) => player === seed)?.rank ?? null,
  }));
  return { ...tournament, entrants, phase: progress.finished ? 'finished' : 'playing' };
}

/** The games that are still being played, though their match is decided or the tournament cancelled. */
export function gamesToStop(tournament: Tournament): MatchGame[] {
  if (tournament.damage && isOpen(tournament)) return [];
  if (tournament.phase !== 'playing') return tournament.games.filter(({ outcome }) => outcome === null);
  return progressOf(tournament).matches.flatMap((match) => (match.result && liveGameOf(match)) ?? []);
}

function playedOn(before: Tournament, { now, busy, newGameId }: Circumstances): Tournament {
  const tournament = withResultsCounted(withoutAbsentees(before));
  const { terms, entrants } = tournament;
  const heldUp = entrants.flatMap(({ person }, seed) =>
    person && busy.includes(person.userId) ? [seed] : [],
  );
  const begun = pairingsOf(terms, progressOf(tournament), heldUp).map(({ match, players }) => ({
    id: newGameId(),
    matchId: match.id,
    players,
    outcome: null,
  }));
  const retryAt = heldUp.length > 0 && tournament.phase === 'playing' ? now + BUSY_RETRY : null;
  return {
    ...tournament,
    games: [...tournament.games, ...begun],
    dueAt: gamesToStop(tournament).length > 0 ? 0 : retryAt,
  };
}

function afterEntries(tournament: Tournament, circumstances: Circumstances): Tournament {
  const { now, ratings } = circumstances;
  const entrants = tournament.entrants.filter(({ person }) => person);
  const closesAt = tournament.start?.at ?? tournament.createdAt + MOST_DAYS_AHEAD * DAY;
  if (now < closesAt) return { ...tournament, entrants, dueAt: closesAt };
  if (!tournament.start || entrants.length < MIN_PLAYERS) {
    const cancellation = tournament.start ? 'too-few' : 'never-started';
    return { ...tournament, entrants, phase: 'cancelled', cancellation, dueAt: null };
  }
  const seeded = entrants
    .map((entrant) => ({ entrant, rating: ratings.get(entrant.person!.userId) ?? 0 }))
    .sort((one, other) => other.rating - one.rating || other.entrant.lot - one.entrant.lot);
  return playedOn(
    { ...tournament, entrants: seeded.map(({ entrant }) => entrant), startedAt: now },
    circumstances,
  );
}

export function movedOn(tournament: Tournament, circumstances: Circumstances): Tournament {
  if (tournament.damage) return { ...tournament, dueAt: null };
  if (tournament.phase === 'entries') return afterEntries(tournament, circumstances);
  return tournament.phase === 'playing'
    ? playedOn(tournament, circumstances)
    : { ...tournament, dueAt: null };
}
