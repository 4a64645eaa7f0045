import type { Dependencies } from '../dependencies.js';
import type { Person } from '../games/game.js';
import { refuse } from '../rules/index.js';
import { defaultsOf } from '../servers/defaults.js';
import { newId } from '../store/ids.js';
import { enqueue, HEAD_START } from '../store/outbox.js';
import type { Place } from '../store/place.js';
import type { Database } from '../store/schema.js';
import { clashOf, saveTournament } from './change.js';
import { withWishes, type Wishes } from './decisions.js';
import { formatOf } from './formats/index.js';
import { tournamentCardOf } from './news.js';
import { tournamentsOf } from './personal-data.js';
import { insertTournament, isMatchThread, openRowsIn, tournamentById } from './queries.js';
import type { Attempt } from './refusals.js';
import { rowsOf } from './rows.js';
import { isOpen, type Terms, type Tournament } from './tournament.js';

/** How many open tournaments one person can organise at once, over all servers. */
const MOST_ORGANISED = 10;

export function newTournament(
  { place, organiserId, language }: Pick<Tournament, 'place' | 'organiserId' | 'language'>,
  terms: Terms,
  now: number,
): Tournament {
  return {
    id: newId(),
    version: 0,
    place,
    organiserId,
    language,
    terms,
    phase: 'entries',
    cancellation: null,
    entrants: [],
    round: 0,
    pairings: [],
    games: [],
    incidents: [],
    dueAt: 0,
    start: null,
    notice: null,
    weekly: null,
    season: null,
    startedAt: null,
    createdAt: now,
  };
}

/** Returns false if another tournament has just been opened in the channel. */
export async function storeNewTournament(
  transaction: Database,
  tournament: Tournament,
  cardDueAt: number,
): Promise<boolean> {
  if (!(await insertTournament(transaction, rowsOf(tournament).row))) return false;
  await enqueue(transaction, tournamentCardOf(tournament.id), tournament.place, cardDueAt);
  return true;
}

/** A tournament that cannot be read must not hold its channel for good. */
async function cancelDamaged(deps: Dependencies, place: Place): Promise<void> {
  for (const { id, channel_id: channelId } of await openRowsIn(deps.db, place)) {
    const tournament = (await tournamentById(deps.db, id))!;
    const changes = { phase: 'cancelled', cancellation: 'damaged', weekly: null, dueAt: 0 } as const;
    if (tournament.damage && channelId === place.channelId)
      await saveTournament(deps, tournament, { ...tournament, ...changes });
  }
}

/** Options that the organiser leaves out take the format's defaults, or else the server's. */
export async function createTournament(
  deps: Dependencies,
  place: Place,
  organiser: Person,
  { mayOpenThreads, ...wishes }: Wishes & { readonly name: string; readonly mayOpenThreads: boolean },
): Promise<Attempt<Tournament>> {
  const { db, now } = deps;
  if (await isMatchThread(db, place)) return refuse({ reason: 'tournament-in-match-thread' });
  const own = await tournamentsOf(db, organiser.userId);
  if (own.filter((each) => each.organised && isOpen(each)).length >= MOST_ORGANISED)
    return refuse({ reason: 'tournament-too-many', most: MOST_ORGANISED });
  const { pace, rules, threads } = await defaultsOf(deps, place.guildId);
  const { name, format = wishes.rounds ? 'swiss' : 'cup' } = wishes;
  const terms: Terms = {
    ...{ name, format, boards: 'discord', rounds: null, games: 1, pace, rules, rated: true },
    threads: mayOpenThreads && threads !== 'never',
    ...formatOf({ terms: { format } }).usualTerms,
  };
  const host = { place, organiserId: organiser.userId, language: organiser.language };
  const wished = withWishes(newTournament(host, terms, now()), wishes);
  if (!wished.ok) return wished;
  await cancelDamaged(deps, place);
  const clash = await clashOf(db, wished.value);
  if (clash) return refuse(clash);
  const isStored = await db
    .transaction()
    .execute((transaction) => storeNewTournament(transaction, wished.value, now() + HEAD_START));
  return isStored ? wished : refuse({ reason: 'tournament-already-open' });
}
