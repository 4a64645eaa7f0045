/**
 * A score is a whole number, seen by the side to move: a lead in fractions of a seed or, near ±WIN, a
 * forced result. Each turn on the way to a win costs a point, so the quickest win and the slowest loss
 * score best.
 */
export const SEED = 16;
export const WIN = 30_000;

/** The longest line searched, in turns of both sides (plies). */
export const MAX_PLY = 100;

/** Scores beyond this, either way, are forced results. */
export const DECISIVE = WIN - 1000;

/** The lead at which `expectedResult` is tanh 1, about 88% of the points. The weights are fitted to it. */
export const RESULT_SCALE = 24 * SEED;

const ALL_SEEDS = 64;
const REPORTED_WIN = 1000;

export function isDecisive(score: number): boolean {
  return Math.abs(score) > DECISIVE;
}

/** For a decisive score, the turns left in the game, counting both sides'. */
export function pliesToEnd(score: number): number {
  return WIN - Math.abs(score);
}

/** For a decisive score, how many turns the winner still needs. */
export function turnsToWin(score: number): number {
  return Math.ceil(pliesToEnd(score) / 2);
}

/** What a position's score is to the side whose turn led there. */
export function scoreBefore(score: number): number {
  return (isDecisive(score) ? Math.sign(score) : 0) - score;
}

/** A score as a lead in seeds, to a tenth. A forced win is worth all 64. */
function inSeeds(score: number): number {
  const tenths = Math.round((10 * score) / SEED) || 0;
  return Math.max(-ALL_SEEDS, Math.min(ALL_SEEDS, tenths / 10));
}

/** As the command line gives it: in seeds or, for a forced result, 1000 less the turns left, with its sign. */
export function reportedScore(score: number): number {
  return isDecisive(score) ? Math.sign(score) * (REPORTED_WIN - pliesToEnd(score)) : inSeeds(score);
}

/** The result to expect, from -1 (lost) to 1 (won). */
export function expectedResult(score: number): number {
  return Math.tanh(score / RESULT_SCALE);
}
