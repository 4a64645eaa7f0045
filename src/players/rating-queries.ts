import type { RulesetId } from '../rules/index.js';
import type { Database, RatingRow } from '../store/schema.js';

/** Returns the player's rating, or stores `fresh`, and locks the row to the end of the transaction. */
export function lockRating(transaction: Database, fresh: RatingRow): Promise<RatingRow> {
  return transaction
    .insertInto('ratings')
    .values(fresh)
    .onConflict((conflict) =>
      conflict.columns(['user_id', 'guild_id', 'rules']).doUpdateSet({ rules: fresh.rules }),
    )
    .returningAll()
    .executeTakeFirstOrThrow();
}

export async function updateRating(
  db: Database,
  { user_id, guild_id, rules, ...values }: RatingRow,
): Promise<void> {
  await db
    .updateTable('ratings')
    .set(values)
    .where((is) => is.and({ user_id, guild_id, rules }))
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

export function rankedRatings(
  db: Database,
  { guildId, rules, offset, limit }: { guildId: string; rules: RulesetId; offset: number; limit: number },
): Promise<RatingRow[]> {
  return db
    .selectFrom('ratings')
    .selectAll()
    .where((is) => is.and({ guild_id: guildId, rules }))
    .orderBy('rating', 'desc')
    .orderBy('user_id')
    .limit(limit)
    .offset(offset)
    .execute();
}
