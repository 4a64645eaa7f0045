import { sql } from 'kysely';
import { opponent, type RulesetId, type Side } from '../rules/index.js';
import type { Database } from '../store/schema.js';

/** A player's games on one side of the board, in one server or DM. */
export interface Seating {
  readonly userId: string;
  readonly scope: string;
  readonly side: Side;
}

export interface ResultCount {
  readonly winner: Side | null;
  readonly termination: string | null;
  /** The computer's, in games against it. */
  readonly level: number | null;
  readonly set_position: 0 | 1;
  readonly against_rival: 0 | 1;
  readonly games: number;
}

/** How many finished games ended in each way. */
export function countResults(
  db: Database,
  { userId, scope, side }: Seating,
  rivalId: string,
): Promise<ResultCount[]> {
  return db
    .selectFrom('games')
    .select([
      'winner',
      'termination',
      'level',
      sql<0 | 1>`case when start is null then 0 else 1 end`.as('set_position'),
      sql<0 | 1>`case when ${sql.ref(`${opponent(side)}_id`)} = ${rivalId} then 1 else 0 end`.as(
        'against_rival',
      ),
      sql<number>`count(*)`.as('games'),
    ])
    .where(`${side}_id`, '=', userId)
    .where('scope', '=', scope)
    .where('ended_at', 'is not', null)
    .groupBy(['winner', 'termination', 'level', 'set_position', 'against_rival'])
    .execute();
}

/** The rating changes of the latest rated games. */
export function latestRatingChanges(
  db: Database,
  { userId, scope, side }: Seating,
  { rules, limit }: { rules: RulesetId; limit: number },
): Promise<{ ended_at: number; rating_changes: string }[]> {
  return db
    .selectFrom('games')
    .select(['ended_at', 'rating_changes'])
    .where(`${side}_id`, '=', userId)
    .where((is) => is.and({ scope, rules }))
    .where('rating_changes', 'is not', null)
    .orderBy('created_at', 'desc')
    .limit(limit)
    .$narrowType<{ ended_at: number; rating_changes: string }>()
    .execute();
}
