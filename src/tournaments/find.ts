/** Which tournament a command means. A channel can have a single event open beside the evenings of a series. */
import type { Dependencies } from '../dependencies.js';
import type { Place } from '../store/place.js';
import { HOUR } from '../time.js';
import { takesEntries } from './entries.js';
import { lastTournamentIn, openTournamentsIn } from './queries.js';
import type { Tournament } from './tournament.js';

/** Until it is this near, a weekly evening does not answer for its channel. */
const NEAR = 12 * HOUR;

function isBetweenEvenings({ season, phase, start }: Tournament, now: number): boolean {
  return season !== null && phase === 'entries' && start !== null && start - now > NEAR;
}

/** What a command is about. The last two look back to the latest tournament if none is under way. */
export type Interest = 'entries' | 'running' | 'standings' | 'results';

/** More than one if the command could mean any of them, and none if the channel never had a tournament. */
export async function tournamentsMeant(
  { db, now }: Dependencies,
  place: Place,
  interest: Interest,
): Promise<Tournament[]> {
  const all = await openTournamentsIn(db, place);
  // A thread that has its own does not answer for its channel's.
  const open = all.filter((each) => each.place.channelId === all[0]!.place.channelId);
  const current = open.filter((each) => !isBetweenEvenings(each, now()));
  const fitting = current.filter((each) => {
    if (interest === 'entries') return takesEntries(each);
    return interest !== 'results' || each.phase === 'playing';
  });
  if (fitting.length > 0) return fitting;
  const last = await lastTournamentIn(db, place);
  const looksBack = (interest === 'standings' || interest === 'results') && last?.startedAt;
  const meant = looksBack ? last : (current[0] ?? open[0] ?? last);
  return meant ? [meant] : [];
}
