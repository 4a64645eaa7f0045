/** A weekly series. It has no row of its own: each evening opens the next. */
import { DateTime } from 'luxon';
import type { Dependencies } from '../dependencies.js';
import { defaultsOf } from '../servers/defaults.js';
import { HEAD_START } from '../store/outbox.js';
import { DAY } from '../time.js';
import { saveTournament } from './change.js';
import { newTournament, storeNewTournament } from './create.js';
import { announceEndOfSeries } from './news.js';
import { OPEN_SEASON, type Tournament, type Weekly } from './tournament.js';

/** A series ends by itself after this many evenings in a row at which nobody played. */
export const MOST_UNPLAYED = 4;

/** When the next evening's card is due: once this evening is over, or a day after it started. */
export function handOverAt({ weekly, phase, startedAt, damage }: Tournament): number {
  if (!weekly || damage || phase === 'entries') return Infinity;
  return phase === 'playing' ? startedAt! + DAY : 0;
}

/** The first moment past `after` that has the weekday and local time of `from`. */
export function sameTimeAfter(from: number, after: number, zone: string): number {
  const first = DateTime.fromMillis(from, { zone });
  let weeks = Math.max(1, Math.floor((after - from) / (7 * DAY)));
  while (first.plus({ weeks }).toMillis() <= after) weeks++;
  return first.plus({ weeks }).toMillis();
}

/** The series' state for the next evening. Undefined if the series ends here. */
function weeklyAfter({ weekly, startedAt, cancellation }: Tournament): Weekly | undefined {
  const wasDeserted = cancellation === 'too-few' || cancellation === 'never-started';
  const unplayed = wasDeserted ? weekly!.unplayed + 1 : 0;
  return unplayed < MOST_UNPLAYED ? { ...weekly!, from: weekly!.from ?? startedAt, unplayed } : undefined;
}

/** Opens the next evening, in the transaction that takes the series from this one. */
export async function handOver(deps: Dependencies, evening: Tournament): Promise<void> {
  const { place, start, terms } = evening;
  const weekly = weeklyAfter(evening);
  const { timeZone } = await defaultsOf(deps, place.guildId);
  await saveTournament(deps, evening, { ...evening, weekly: null, dueAt: 0 }, async (transaction) => {
    if (!weekly) return announceEndOfSeries(transaction, evening, deps.now());
    // A series that has never had a start leaves the next to its organiser too.
    const at = weekly.from && sameTimeAfter(weekly.from, Math.max(deps.now(), start ?? 0), timeZone);
    const next = {
      ...newTournament(evening, { ...terms, rounds: weekly.rounds }, deps.now()),
      start: at,
      weekly,
      season: OPEN_SEASON,
    };
    // The podium goes first.
    await storeNewTournament(transaction, next, deps.now() + HEAD_START);
  });
}
