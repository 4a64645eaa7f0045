import type { Dependencies } from '../dependencies.js';
import type { Person } from '../games/game.js';
import { accept, refuse } from '../rules/index.js';
import { defaultsOf } from '../servers/defaults.js';
import { newId } from '../store/ids.js';
import { enqueue, HEAD_START } from '../store/outbox.js';
import type { Place } from '../store/place.js';
import { saveTournament } from './change.js';
import { tournamentCardOf } from './news.js';
import { tournamentsOf } from './personal-data.js';
import { insertTournament, tournamentIn } from './queries.js';
import { rowsOf } from './rows.js';
import { isOpen, type Attempt, type Terms, type Tournament } from './tournament.js';

/** How many one person can have open at once, over all servers. */
const MOST_ORGANISED = 10;

export interface Proposal extends Pick<Tournament, 'start'>, Partial<Terms> {
  readonly name: string;
}

/** A cup is played as on Mayotte: best of three, at 30 seconds a turn. The others are as the server's games. */
async function termsOf(deps: Dependencies, place: Place, proposal: Proposal): Promise<Terms> {
  const defaults = await defaultsOf(deps, place.guildId);
  const { name, format = 'cup', rules = defaults.rules, rated = true } = proposal;
  const { games = format === 'cup' ? 3 : 1, pace = format === 'cup' ? '30s' : defaults.pace } = proposal;
  const threads = proposal.threads === true && defaults.threads !== 'never';
  return { name, format, games, pace, rules, rated, threads };
}

export async function createTournament(
  deps: Dependencies,
  place: Place,
  organiser: Person,
  proposal: Proposal,
): Promise<Attempt<Tournament>> {
  if (!place.canPost) return refuse({ reason: 'tournament-cannot-post' });
  const own = await tournamentsOf(deps.db, organiser.userId);
  if (own.filter((each) => each.organised && isOpen(each)).length >= MOST_ORGANISED)
    return refuse({ reason: 'tournament-too-many', most: MOST_ORGANISED });
  const inTheWay = await tournamentIn(deps.db, place);
  if (inTheWay?.damage && isOpen(inTheWay) && inTheWay.place.channelId === place.channelId)
    await saveTournament(deps, inTheWay, {
      ...inTheWay,
      phase: 'cancelled',
      cancellation: 'damaged',
      dueAt: 0,
    });
  const now = deps.now();
  const tournament: Tournament = {
    id: newId(),
    version: 0,
    place,
    organiserId: organiser.userId,
    language: organiser.language,
    terms: await termsOf(deps, place, proposal),
    phase: 'entries',
    cancellation: null,
    entrants: [],
    games: [],
    incidents: [],
    dueAt: 0,
    start: proposal.start,
    startedAt: null,
    createdAt: now,
  };
  return deps.db.transaction().execute(async (transaction) => {
    if (!(await insertTournament(transaction, rowsOf(tournament).row)))
      return refuse({ reason: 'tournament-already-open' });
    await enqueue(transaction, tournamentCardOf(tournament.id), place, now + HEAD_START);
    return accept(tournament);
  });
}
