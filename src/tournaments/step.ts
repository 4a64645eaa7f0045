/** What becomes of a tournament when nobody acts, as a pure decision. */
import { DAY } from '../time.js';
import { withoutAbsentees } from './incidents.js';
import { liveGameOf } from './match.js';
import { pairingsOf } from './play/pairings.js';
import { progressOf } from './progress.js';
import { podiumOf } from './ranking.js';
import { MIN_PLAYERS, type MatchGame, type Tournament } from './tournament.js';
import { MOST_DAYS_AHEAD } from './typing/start-time.js';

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
  if (tournament.phase === 'entries') return afterEntries(tournament, circumstances);
  return tournament.phase === 'playing'
    ? playedOn(tournament, circumstances)
    : { ...tournament, dueAt: null };
}
