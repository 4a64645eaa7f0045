import type { Dependencies } from '../dependencies.js';
import { gameOfRow } from '../games/game-row.js';
import { CALL_OFFS, type SeatedGame } from '../games/game.js';
import { finishedRowsOf, liveRowsOf } from '../games/queries.js';
import { readRatingChanges } from '../games/rating-changes.js';
import { SIDES, type RulesetId } from '../rules/index.js';
import { placeOf, scopeOf, type Place } from '../store/place.js';
import type { GameRow } from '../store/schema.js';
import { ratingsOf } from './rating-queries.js';
import { ratingOf, type Rating } from './ratings.js';
import { countResults, latestRatingChanges } from './result-queries.js';

export const PAST_GAMES_PAGE = 5;
const LIVE_GAMES_SHOWN = 3;
const CHARTED_GAMES = 50;

export interface Score {
  wins: number;
  draws: number;
  losses: number;
}

/** A medal, from 1 to 3, with the name of its tournament. */
export interface Title {
  readonly name: string;
  readonly medal: number;
}

/** What one server, or one DM, knows of a player. */
export interface Profile {
  /** Against people. */
  readonly record: Score;
  readonly againstViewer: Score;
  /** From the usual start: a set position proves nothing. */
  readonly bestLevelBeaten: number | null;
  /** The most played first. */
  readonly ratings: readonly Rating[];
  /** The course of the first of `ratings`, oldest first. */
  readonly history: readonly number[];
  readonly titles: readonly Title[];
  readonly live: readonly SeatedGame[];
  readonly liveCount: number;
  readonly past: readonly SeatedGame[];
  readonly hasOlder: boolean;
}

type Scores = Pick<Profile, 'record' | 'againstViewer' | 'bestLevelBeaten'>;

async function scoresOf(
  { db }: Dependencies,
  userId: string,
  scope: string,
  viewerId: string,
): Promise<Scores> {
  const record = { wins: 0, draws: 0, losses: 0 };
  const againstViewer = { ...record };
  let bestLevel = 0;
  for (const side of SIDES) {
    for (const count of await countResults(db, { userId, scope, side }, viewerId)) {
      if (CALL_OFFS.some((reason) => reason === count.termination)) continue;
      const result = count.winner === null ? 'draws' : count.winner === side ? 'wins' : 'losses';
      if (count.level === null) record[result] += count.games;
      else if (result === 'wins' && !count.set_position) bestLevel = Math.max(bestLevel, count.level);
      if (count.against_rival) againstViewer[result] += count.games;
    }
  }
  return { record, againstViewer, bestLevelBeaten: bestLevel || null };
}

async function ratingHistory(
  { db }: Dependencies,
  userId: string,
  scope: string,
  rules: RulesetId,
): Promise<number[]> {
  const changes = [];
  for (const side of SIDES) {
    const rows = await latestRatingChanges(db, { userId, scope, side }, { rules, limit: CHARTED_GAMES });
    for (const row of rows) {
      const change = readRatingChanges(row.rating_changes)?.[side];
      if (change) changes.push({ at: row.ended_at, ...change });
    }
  }
  const latest = changes.sort((one, other) => one.at - other.at).slice(-CHARTED_GAMES);
  return latest.flatMap(({ before, after }, index) => (index === 0 ? [before, after] : [after]));
}

interface ProfileQuery {
  readonly userId: string;
  readonly viewerId: string;
  /** Counts from 0 through the past games. */
  readonly page: number;
  /** Whether the viewer can see a channel. Games played elsewhere count, and are not shown. */
  readonly canSee: (place: Place) => boolean;
}

export async function profileOf(
  deps: Dependencies,
  place: Place,
  { userId, viewerId, page, canSee }: ProfileQuery,
): Promise<Profile> {
  const scope = scopeOf(place);
  const ratings = (await ratingsOf(deps.db, userId, scope)).map(ratingOf);
  const isVisible = (row: GameRow): boolean =>
    [row.south_id, row.north_id].includes(viewerId) || canSee(placeOf(row));
  const live = (await liveRowsOf(deps.db, userId)).filter((row) => row.scope === scope && isVisible(row));
  const end = (page + 1) * PAST_GAMES_PAGE;
  const past = await finishedRowsOf(deps.db, userId, { scope, limit: end + 1 });
  const medals = await Promise.all(
    deps.features.map(async ({ medalsOf }) => (await medalsOf?.(deps, userId, scope)) ?? []),
  );
  return {
    ...(await scoresOf(deps, userId, scope, viewerId)),
    ratings,
    history: ratings[0] ? await ratingHistory(deps, userId, scope, ratings[0].rules) : [],
    titles: medals.flat().filter((medal) => canSee(medal.place)),
    live: live.slice(0, LIVE_GAMES_SHOWN).map(gameOfRow),
    liveCount: live.length,
    past: past
      .slice(end - PAST_GAMES_PAGE, end)
      .filter(isVisible)
      .map(gameOfRow),
    hasOlder: past.length > end,
  };
}
