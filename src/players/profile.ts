import { sql } from 'kysely';
import type { Dependencies, Medal } from '../dependencies.js';
import { gameOfRow } from '../games/game-row.js';
import { CALL_OFFS, type SeatedGame } from '../games/game.js';
import { finishedRowsOf, liveRowsOf } from '../games/queries.js';
import { readRatingChanges } from '../games/rating-changes.js';
import { opponent, SIDES, type RulesetId } from '../rules/index.js';
import type { Flag } from '../store/columns.js';
import { placeOf, scopeOf, type Place } from '../store/place.js';
import type { GameRow } from '../store/schema.js';
import { ratingOf, ratingsOf, type Rating } from './ratings.js';

export const PAST_GAMES_PAGE = 5;
const LIVE_GAMES_SHOWN = 3;
const CHARTED_GAMES = 50;

export interface Score {
  wins: number;
  draws: number;
  losses: number;
}

/** What one server, or one DM, knows of a player. */
export interface Profile {
  /** Against people. */
  readonly record: Score;
  readonly againstViewer: Score;
  /** Only wins from the usual start count, since a set position may be won already. */
  readonly bestLevelBeaten: number | null;
  /** The most played first. */
  readonly ratings: readonly Rating[];
  /** The past values of the most played rating, oldest first. */
  readonly history: readonly number[];
  readonly medals: readonly Medal[];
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
    const counts = await db
      .selectFrom('games')
      .select([
        'winner',
        'computer_side',
        'level',
        `${opponent(side)}_id as opponentId`,
        sql<number>`count(*)`.as('games'),
      ])
      .select(sql<Flag>`case when start is null then 0 else 1 end`.as('set_position'))
      .where(`${side}_id`, '=', userId)
      .where('scope', '=', scope)
      .where('termination', 'not in', CALL_OFFS)
      .groupBy(['winner', 'computer_side', 'level', 'set_position', 'opponentId'])
      .execute();
    for (const count of counts) {
      const result = count.winner === null ? 'draws' : count.winner === side ? 'wins' : 'losses';
      if (count.computer_side === null) record[result] += count.games;
      else if (result === 'wins' && !count.set_position) bestLevel = Math.max(bestLevel, count.level ?? 0);
      if (count.opponentId === viewerId) againstViewer[result] += count.games;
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
  const rows = await db
    .selectFrom('games')
    .select(['south_id', 'rating_changes'])
    .where((is) => is.or({ south_id: userId, north_id: userId }))
    .where((is) => is.and({ scope, rules }))
    .where('rating_changes', 'is not', null)
    .orderBy('ended_at', 'desc')
    .limit(CHARTED_GAMES)
    .execute();
  return rows
    .reverse()
    .flatMap(
      (row) => readRatingChanges(row.rating_changes)?.[row.south_id === userId ? 'south' : 'north'] ?? [],
    )
    .flatMap(({ before, after }, index) => (index === 0 ? [before, after] : [after]));
}

interface ProfileQuery {
  readonly userId: string;
  readonly viewerId: string;
  /** Counts from 0 through the past games. */
  readonly page: number;
  /** Whether the viewer can see a channel. Games in a hidden channel count in the totals, but are not listed. */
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
    medals: medals.flat().filter((medal) => canSee(medal.place)),
    live: live.slice(0, LIVE_GAMES_SHOWN).map(gameOfRow),
    liveCount: live.length,
    past: past
      .slice(end - PAST_GAMES_PAGE, end)
      .filter(isVisible)
      .map(gameOfRow),
    hasOlder: past.length > end,
  };
}
