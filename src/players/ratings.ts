import glicko2 from 'glicko2';
import { sql } from 'kysely';
import type { Dependencies } from '../dependencies.js';
import {
  haveBothMoved,
  isCalledOff,
  type Ending,
  type RatingChange,
  type SeatedGame,
} from '../games/game.js';
import { EARLY_END_PERIOD, isEarlyEnd } from '../games/rating-changes.js';
import { isAcrossServers, LOBBY_SCOPE } from '../games/venues.js';
import { bySide, currentPosition, type BySide, type RulesetId, type Side } from '../rules/index.js';
import type { Database, RatingRow } from '../store/schema.js';

export const NEWCOMER = { rating: 1500, deviation: 350, volatility: 0.06, games: 0, name: null };

/** A rating is provisional until it rests on this many games. */
export const SETTLING_GAMES = 10;

export const LEADERBOARD_PAGE = 10;

export interface Rating {
  readonly userId: string;
  readonly name: string | null;
  readonly rules: RulesetId;
  readonly rating: number;
  readonly games: number;
  readonly provisional: boolean;
}

export function ratingOf({ user_id: userId, name, rules, rating, games }: RatingRow): Rating {
  return { userId, name, rules, rating: Math.round(rating), games, provisional: games < SETTLING_GAMES };
}

/** Glicko-2, with each game as its own rating period. */
function afterGame(before: BySide<RatingRow>, winner: Side | null): BySide<RatingRow> {
  const system = new glicko2.Glicko2();
  const players = bySide((side) =>
    system.makePlayer(before[side].rating, before[side].deviation, before[side].volatility),
  );
  system.updateRatings([[players.south, players.north, winner === null ? 0.5 : Number(winner === 'south')]]);
  return bySide((side) => ({
    ...before[side],
    rating: players[side].getRating(),
    deviation: players[side].getRd(),
    volatility: players[side].getVol(),
    games: before[side].games + 1,
  }));
}

/** Reads the player's rating, storing a newcomer's if there is none, and locks the row until the transaction ends. */
function lockRating(
  db: Database,
  key: Pick<RatingRow, 'user_id' | 'guild_id' | 'rules'>,
): Promise<RatingRow> {
  return db
    .insertInto('ratings')
    .values({ ...NEWCOMER, ...key })
    .onConflict((conflict) =>
      conflict.columns(['user_id', 'guild_id', 'rules']).doUpdateSet({ rules: key.rules }),
    )
    .returningAll()
    .executeTakeFirstOrThrow();
}

/**
 * Two friends could hand each other a rating by giving up game after game. So of a pair's games that end early,
 * one in `EARLY_END_PERIOD` is rated.
 */
async function isRepeatedEarlyEnd(
  db: Database,
  game: SeatedGame,
  ending: Ending,
  pair: string[],
): Promise<boolean> {
  if (!isEarlyEnd(ending.reason, game.history.turns.length)) return false;
  const earlier = await db
    .selectFrom('games')
    .select(['termination', 'turns'])
    .where('south_id', 'in', pair)
    .where('north_id', 'in', pair)
    .where('ended_at', '>', ending.at - EARLY_END_PERIOD)
    .where('rating_changes', 'is not', null)
    .execute();
  return earlier.some(({ termination, turns }) => isEarlyEnd(termination, turns.split(' ').length));
}

/** Runs in the transaction that ends a game. If the game counts, updates both ratings and notes the changes on it. */
export async function rateEndedGame(
  { db }: Pick<Dependencies, 'db'>,
  game: SeatedGame,
  ending: Ending,
): Promise<void> {
  const { south, north } = game.seats;
  const guildId = isAcrossServers(game) ? LOBBY_SCOPE : game.place.guildId;
  if (!game.rated || isCalledOff(ending) || !haveBothMoved(game)) return;
  if (!guildId || south.kind !== 'person' || north.kind !== 'person') return;
  if (await isRepeatedEarlyEnd(db, game, ending, [south.userId, north.userId])) return;
  const { rules } = currentPosition(game.history);
  const rows = new Map<string, RatingRow>();
  // Rows are locked in a fixed order, so that two games of one pair that end together cannot deadlock.
  for (const userId of [south.userId, north.userId].sort())
    rows.set(userId, await lockRating(db, { user_id: userId, guild_id: guildId, rules }));
  const before = bySide((side) => {
    const { userId, name } = { south, north }[side];
    const row = rows.get(userId)!;
    return { ...row, name: name ?? row.name };
  });
  const after = afterGame(before, ending.winner);
  for (const { user_id, guild_id, rules, ...values } of Object.values(after))
    await db
      .updateTable('ratings')
      .set(values)
      .where((is) => is.and({ user_id, guild_id, rules }))
      .execute();
  const changes = bySide((side): RatingChange => {
    const { rating, provisional } = ratingOf(after[side]);
    return { before: ratingOf(before[side]).rating, after: rating, provisional };
  });
  await db
    .updateTable('games')
    .set({ rating_changes: JSON.stringify(changes) })
    .where('id', '=', game.id)
    .execute();
}

/** A player's ratings in one server, the most played first. */
export function ratingsOf(db: Database, userId: string, guildId: string): Promise<RatingRow[]> {
  return db
    .selectFrom('ratings')
    .selectAll()
    .where((is) => is.and({ user_id: userId, guild_id: guildId }))
    .orderBy('games', 'desc')
    .orderBy('rules')
    .execute();
}

export async function currentRating(
  { db }: Dependencies,
  userId: string,
  guildId: string,
  rules: RulesetId,
): Promise<number> {
  return ((await ratingsOf(db, userId, guildId)).find((row) => row.rules === rules) ?? NEWCOMER).rating;
}

/** Settled ratings come before provisional ones. Pages count from 0. */
export async function leaderboardPage(
  { db }: Dependencies,
  { guildId, rules, page }: { guildId: string; rules: RulesetId; page: number },
): Promise<{ ratings: Rating[]; hasMore: boolean }> {
  const rows = await db
    .selectFrom('ratings')
    .selectAll()
    .where((is) => is.and({ guild_id: guildId, rules }))
    .orderBy(sql`games >= ${sql.lit(SETTLING_GAMES)}`, 'desc')
    .orderBy('rating', 'desc')
    .orderBy('user_id')
    .limit(LEADERBOARD_PAGE + 1)
    .offset(page * LEADERBOARD_PAGE)
    .execute();
  return { ratings: rows.slice(0, LEADERBOARD_PAGE).map(ratingOf), hasMore: rows.length > LEADERBOARD_PAGE };
}

/** A question mark says that the rating is provisional. */
export function writeRating(rating: number, provisional: boolean): string {
  return `${rating}${provisional ? '?' : ''}`;
}
