import type { Chore } from '../dependencies.js';

type Dated = 'events' | 'challenges' | 'searches' | 'reviews' | 'uploads' | 'puzzle_solvers';
type Used = 'analysis_boards' | 'practice';

/** The chore of deleting a table's rows once `life` has passed since the time in `column`. */
export function expiring(
  ...[table, column, life]: [Dated, 'created_at', number] | [Used, 'used_at', number]
): Chore {
  return {
    what: `delete the expired ${table}`,
    every: 60,
    run: async ({ db, now }) =>
      void (await db
        .deleteFrom(table)
        .where(column, '<=', now() - life)
        .execute()),
  };
}
