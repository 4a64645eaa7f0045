/** The ladder: twelve opponents from level 1 to level 6, each a step stronger than the one below. */
export const RUNGS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12] as const;
export type Rung = (typeof RUNGS)[number];

/** Undefined at the top of the ladder. */
export function rungAbove(rung: Rung): Rung | undefined {
  return RUNGS.at(rung);
}
