/** How a tournament that is taking entries comes to start, or does not. */
import type { Dependencies } from '../dependencies.js';
import { currentRating } from '../players/ratings.js';
import { scopeOf } from '../store/place.js';
import { DAY, HOUR, MINUTE } from '../time.js';
import { entrantKey } from './entries.js';
import { formatOf } from './formats/index.js';
import { isErased, isOnWood, MIN_PLAYERS, type Tournament } from './tournament.js';
import { MOST_DAYS_AHEAD } from './typing/start-time.js';

/** How long before a weekly evening those who have joined it are reminded. */
const REMINDER = HOUR;

/** A start that the bot finds later than this was missed, and the players may have gone. */
const LATEST_START = 5 * MINUTE;

/** Seeds the players by rating. */
export async function started(deps: Dependencies, tournament: Tournament): Promise<Tournament> {
  const { place, terms } = tournament;
  const rated = [];
  for (const entrant of tournament.entrants) {
    // A guest has no rating under their key, and so has a newcomer's.
    rated.push({
      entrant,
      rating: await currentRating(deps, entrantKey(entrant), scopeOf(place), terms.rules),
    });
  }
  rated.sort((one, other) => other.rating - one.rating || other.entrant.lot - one.entrant.lot);
  const rounds = terms.rounds ?? formatOf(tournament).pairing?.usualRounds(rated.length) ?? null;
  return {
    ...tournament,
    terms: { ...terms, rounds },
    entrants: rated.map(({ entrant }) => entrant),
    phase: 'playing',
    startedAt: deps.now(),
  };
}

export function waitsForOrganiser({ start, notice }: Tournament): boolean {
  return !start || (notice !== null && notice !== 'near');
}

/** A weekly evening that nobody starts makes way for the next after a day. */
function givenUpAt({ start, createdAt, season }: Tournament): number {
  return (start ?? createdAt) + (start && season ? DAY : MOST_DAYS_AHEAD * DAY);
}

function cancelled(tournament: Tournament, cancellation: Tournament['cancellation']): Tournament {
  return { ...tournament, phase: 'cancelled', cancellation, dueAt: null };
}

/** What time alone does to a tournament that is taking entries. */
export async function afterWaiting(deps: Dependencies, before: Tournament): Promise<Tournament> {
  const now = deps.now();
  const tournament = { ...before, entrants: before.entrants.filter((entrant) => !isErased(entrant)) };
  const { start, notice, season, entrants } = tournament;
  if (!start || waitsForOrganiser(tournament)) {
    const dueAt = givenUpAt(tournament);
    return now < dueAt ? { ...tournament, dueAt } : cancelled(tournament, 'never-started');
  }
  if (now < start) {
    const remindAt = season && !notice ? start - REMINDER : start;
    return now < remindAt
      ? { ...tournament, dueAt: remindAt }
      : { ...tournament, notice: 'near', dueAt: start };
  }
  if (now > start + LATEST_START) return afterWaiting(deps, { ...tournament, notice: 'missed' });
  if (entrants.length >= MIN_PLAYERS) return started(deps, tournament);
  // In a room, the organiser often enters everyone once they have arrived.
  return isOnWood(tournament)
    ? afterWaiting(deps, { ...tournament, notice: 'too-few' })
    : cancelled(tournament, 'too-few');
}
