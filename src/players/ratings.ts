import glicko2 from 'glicko2';
import type { Dependencies } from '../dependencies.js';
import {
  haveBothMoved,
  isCalledOff,
  type Ending,
  type GameResult,
  type RatingChange,
  type SeatedGame,
} from '../games/game.js';
import { bySide, currentPosition, SIDES, type BySide, type RulesetId, type Side } from '../rules/index.js';
import type { Database, RatingRow } from '../store/schema.js';
import { lockRating, rankedRatings, ratingsOf, updateRating } from './rating-queries.js';

const NEWCOMER = { rating: 1500, deviation: 350, volatility: 0.06, games: 0 };

/** A rating is provisional until it rests on this many games. */
export const SETTLING_GAMES = 10;

export const LEADERBOARD_PAGE = 10;

export interface Rating {
  readonly userId: string;
  readonly rules: RulesetId;
  readonly rating: number;
  readonly games: number;
  readonly provisional: boolean;
}

export function ratingOf({ user_id: userId, rules, rating, games }: RatingRow): Rating {
  return { userId, rules, rating: Math.round(rating), games, provisional: games < SETTLING_GAMES };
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

/** Updates both ratings inside the transaction that ends the game. Null if the game does not count. */
export async function rateGame(
  transaction: Database,
  game: SeatedGame,
  result: GameResult,
): Promise<BySide<RatingChange> | null> {
  const { south, north } = game.seats;
  const { guildId } = game.place;
  if (!game.rated || isCalledOff(result) || !haveBothMoved(game)) return null;
  if (!guildId || south.kind !== 'person' || north.kind !== 'person') return null;
  const { rules } = currentPosition(game.history);
  const rows = new Map<string, RatingRow>();
  // In one order, so that two games of the same pair ending together cannot wait for each other.
  for (const userId of [south.userId, north.userId].sort()) {
    rows.set(
      userId,
      await lockRating(transaction, { ...NEWCOMER, guild_id: guildId, rules, user_id: userId }),
    );
  }
  const before = { south: rows.get(south.userId)!, north: rows.get(north.userId)! };
  const after = afterGame(before, result.winner);
  for (const side of SIDES) await updateRating(transaction, after[side]);
  return bySide((side) => {
    const { rating, provisional } = ratingOf(after[side]);
    return { before: ratingOf(before[side]).rating, after: rating, provisional };
  });
}

export async function currentRating(
  { db }: Dependencies,
  userId: string,
  guildId: string,
  rules: RulesetId,
): Promise<number> {
  return ((await ratingsOf(db, userId, guildId)).find((row) => row.rules === rules) ?? NEWCOMER).rating;
}

/** Pages count from 0. */
export async function leaderboardPage(
  { db }: Dependencies,
  { guildId, rules, page }: { guildId: string; rules: RulesetId; page: number },
): Promise<{ ratings: Rating[]; hasMore: boolean }> {
  const rows = await rankedRatings(db, {
    guildId,
    rules,
    offset: page * LEADERBOARD_PAGE,
    limit: LEADERBOARD_PAGE + 1,
  });
  return { ratings: rows.slice(0, LEADERBOARD_PAGE).map(ratingOf), hasMore: rows.length > LEADERBOARD_PAGE };
}

/** Rates a game that counts, and notes the changes on it. */
export async function rateEndedGame({ db }: Dependencies, game: SeatedGame, ending: Ending): Promise<void> {
  const ratings = await rateGame(db, game, ending);
  if (ratings)
    await db
      .updateTable('games')
      .set({ rating_changes: JSON.stringify(ratings) })
      .where('id', '=', game.id)
      .execute();
}
