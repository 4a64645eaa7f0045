/** A season: the finished evenings of a channel's series, from one closing to the next. */
import { setImmediate as breathe } from 'node:timers/promises';
import { sql, type SelectQueryBuilder } from 'kysely';
import type { Dependencies } from '../dependencies.js';
import { accept, refuse } from '../rules/index.js';
import { PLACE_COLUMNS, placeOf, scopeOf, type Place } from '../store/place.js';
import type { Database, Tables } from '../store/schema.js';
import { officialOf, type Actor } from './actor.js';
import { entrantKey } from './entries.js';
import { announceSeason } from './news.js';
import { progressOf } from './progress.js';
import { tournamentById } from './queries.js';
import { rankingOf } from './ranking.js';
import type { Attempt } from './refusals.js';
import { OPEN_SEASON, type Entrant, type History, type Tournament } from './tournament.js';

/** How many of a player's evenings count, so that missing a few costs nothing. */
export const BEST_EVENINGS = 10;

export interface SeasonRow {
  /** As they were at their latest evening. */
  readonly entrant: Entrant;
  /** From 1. Players who are level on points and on evenings won share one. */
  readonly rank: number;
  readonly points: number;
  /** What they scored at each evening of the season, or null if they were not there. */
  readonly scores: readonly (number | null)[];
  readonly wins: number;
}

export interface Season {
  /** Oldest first, and never empty. */
  readonly evenings: readonly Tournament[];
  readonly table: readonly SeasonRow[];
  readonly isClosed: boolean;
}

export function seasonTableOf(evenings: readonly History[]): SeasonRow[] {
  const players = new Map<string, { entrant: Entrant; scores: (number | null)[]; wins: number }>();
  for (const [index, evening] of evenings.entries()) {
    for (const { player, points } of rankingOf(evening, progressOf(evening))) {
      const entrant = evening.entrants[player]!;
      const key = entrantKey(entrant);
      const { scores, wins } = players.get(key) ?? {
        scores: evenings.map((): number | null => null),
        wins: 0,
      };
      players.set(key, {
        entrant,
        scores: scores.with(index, points),
        wins: wins + Number(entrant.medal === 1),
      });
    }
  }
  const rows = [...players.values()].map((row) => {
    const best = row.scores.map((score) => score ?? 0).sort((one, other) => other - one);
    return { ...row, points: best.slice(0, BEST_EVENINGS).reduce((sum, score) => sum + score, 0) };
  });
  const byRank = (one: (typeof rows)[number], other: typeof one): number =>
    other.points - one.points || other.wins - one.wins;
  return rows
    .sort(byRank)
    .map((row) => ({ ...row, rank: 1 + rows.findIndex((other) => byRank(row, other) === 0) }));
}

/** More than one if they are level, and none if nobody scored. */
export function championsOf({ table }: Season): SeasonRow[] {
  return table.filter(({ rank, points }) => rank === 1 && points > 0);
}

function finishedEvenings(db: Database, scope: string): SelectQueryBuilder<Tables, 'tournaments', object> {
  return db
    .selectFrom('tournaments')
    .where('scope', '=', scope)
    .where('season', 'is not', null)
    .where('phase', '=', 'finished')
    .orderBy('started_at');
}

/** The season that a finished evening counts for. */
export async function seasonWith(db: Database, { place, season }: Tournament): Promise<Season | undefined> {
  const own = finishedEvenings(db, scopeOf(place)).where((is) =>
    is.and({ channel_id: place.channelId, season }),
  );
  const evenings = [];
  for (const { id } of await own.select('id').execute()) {
    // A year has fifty evenings, and other players' moves must get through meanwhile.
    await breathe();
    const evening = (await tournamentById(db, id))!;
    if (!evening.damage) evenings.push(evening);
  }
  if (evenings.length === 0) return undefined;
  return { evenings, table: seasonTableOf(evenings), isClosed: season !== OPEN_SEASON };
}

export interface SeasonEntry {
  /** The id of its latest evening. */
  readonly id: string;
  readonly name: string;
  readonly place: Place;
  readonly from: number;
  readonly to: number;
  readonly isClosed: boolean;
}

/** A server's seasons, the latest first. */
export async function seasonsIn(db: Database, scope: string): Promise<SeasonEntry[]> {
  const seasons = new Map<string, SeasonEntry>();
  const rows = await finishedEvenings(db, scope)
    .select(['id', 'name', 'season', 'started_at', ...PLACE_COLUMNS])
    .execute();
  for (const row of rows) {
    const [key, to] = [`${row.channel_id} ${row.season}`, row.started_at!];
    const [from, isClosed] = [seasons.get(key)?.from ?? to, row.season !== OPEN_SEASON];
    seasons.set(key, { id: row.id, name: row.name, place: placeOf(row), from, to, isClosed });
  }
  return [...seasons.values()].sort((one, other) => other.to - one.to);
}

/** Closes the open season after `last`, the latest evening that the official saw. Later ones begin the next. */
export async function closeSeason(
  { db, now }: Dependencies,
  last: Tournament,
  actor: Actor,
): Promise<Attempt<null>> {
  if (!officialOf(last, actor)) return refuse({ reason: 'tournament-officials-only' });
  if (last.phase !== 'finished') return refuse({ reason: 'season-evening-in-play' });
  return db.transaction().execute(async (transaction) => {
    const { numUpdatedRows } = await transaction
      .updateTable('tournaments')
      .set({ season: last.id, version: sql`version + 1` })
      .where('scope', '=', scopeOf(last.place))
      .where((is) => is.and({ channel_id: last.place.channelId, season: OPEN_SEASON, phase: 'finished' }))
      .where('started_at', '<=', last.startedAt)
      .executeTakeFirstOrThrow();
    if (numUpdatedRows === 0n) return refuse({ reason: 'season-closed' });
    await announceSeason(transaction, last, now());
    return accept(null);
  });
}
