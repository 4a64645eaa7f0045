import { sql } from 'kysely';
import type { Dependencies, Medal } from '../dependencies.js';
import { gameOfRow } from '../games/game-row.js';
import { CALL_OFFS, type SeatedGame } from '../games/game.js';
import { finishedRowsOf, liveRowsOf } from '../games/queries.js';
import { readRatingChanges } from '../games/rating-changes.js';
import { LOBBY_SCOPE } from '../games/venues.js';
import { opponent, SIDES, type RulesetId } from '../rules/index.js';
import { ratingOf, ratingsOf, type Rating } from './ratings.js';

export const PAST_GAMES_PAGE = 5;
const LIVE_GAMES_SHOWN = 3;
const CHARTED_GAMES = 50;

export type Score = Record<'won' | 'drawn' | 'lost', number>;

/** What one server, or one DM, knows of a player. */
export interface Profile {
  /** Against people. */
  readonly record: Score;
  readonly againstViewer: Score;
  /** Matches on wooden boards, which change no rating. */
  readonly onWood?: Score;
  /** The most played first. */
  readonly ratings: readonly Rating[];
  /** In games across servers. Only the player is shown these. */
  readonly lobbyRatings: readonly Rating[];
  /** The past values of the most played rating, oldest first. */
  readonly history: readonly number[];
  readonly medals: readonly Medal[];
}

async function scoresOf(
  { db }: Dependencies,
  userId: string,
  scope: string,
  viewerId: string,
): Promise<Pick<Profile, 'record' | 'againstViewer'>> {
  const record = { won: 0, drawn: 0, lost: 0 };
  const againstViewer = { ...record };
  for (const side of SIDES) {
    const counts = await db
      .selectFrom('games')
      .select(['winner', `${opponent(side)}_id as opponentId`, sql<number>`count(*)`.as('games')])
      .where(`${side}_id`, '=', userId)
      .where('scope', '=', scope)
      .where('computer_side', 'is', null)
      .where('termination', 'not in', CALL_OFFS)
      .groupBy(['winner', `${opponent(side)}_id`])
      .execute();
    for (const { winner, opponentId, games } of counts) {
      const result = winner === null ? 'drawn' : winner === side ? 'won' : 'lost';
      record[result] += games;
      if (opponentId === viewerId) againstViewer[result] += games;
    }
  }
  return { record, againstViewer };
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

export async function profileOf(
  deps: Dependencies,
  scope: string,
  userId: string,
  viewerId: string,
): Promise<Profile> {
  const ratings = (await ratingsOf(deps.db, userId, scope)).map(ratingOf);
  const medals = await Promise.all(
    deps.features.map(async ({ medalsOf }) => (await medalsOf?.(deps, userId, scope)) ?? []),
  );
  return {
    ...(await scoresOf(deps, userId, scope, viewerId)),
    onWood: await deps.features.find(({ woodRecordOf }) => woodRecordOf)?.woodRecordOf?.(deps, userId, scope),
    ratings,
    lobbyRatings: userId === viewerId ? (await ratingsOf(deps.db, userId, LOBBY_SCOPE)).map(ratingOf) : [],
    history: ratings[0] ? await ratingHistory(deps, userId, scope, ratings[0].rules) : [],
    medals: medals.flat(),
  };
}

/** A player's games in some scopes, the newest first. `page` counts from 0, and only the first has live games. */
export async function pageOfGames(
  { db }: Dependencies,
  scopes: readonly string[],
  userId: string,
  page: number,
): Promise<{ live: SeatedGame[]; past: SeatedGame[]; hasMore: boolean }> {
  const live = page === 0 ? await liveRowsOf(db, userId) : [];
  const end = (page + 1) * PAST_GAMES_PAGE;
  const ofEach = await Promise.all(
    scopes.map((scope) => finishedRowsOf(db, userId, { scope, limit: end + 1 })),
  );
  const past = ofEach.flat().sort((one, other) => other.created_at - one.created_at);
  return {
    live: live
      .filter((row) => scopes.includes(row.scope))
      .slice(0, LIVE_GAMES_SHOWN)
      .map(gameOfRow),
    past: past.slice(end - PAST_GAMES_PAGE, end).map(gameOfRow),
    hasMore: past.length > end,
  };
}
