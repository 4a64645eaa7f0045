import {
  hasBetter,
  isAboutAsGood,
  reviewLastPosition,
  worstMistakes,
  type JudgedTurn,
  type Review,
} from '../computer/index.js';
import type { Reasoned } from '../language/refusals.js';
import { gameAfter, SIDES, writeMove, type Game, type Side } from '../rules/index.js';
import type { Exercise } from '../study/exercise.js';
import { playAll, seek, viewerOf, type Viewer } from '../study/viewer.js';
import type { Coach } from './gate.js';

/** Going over the mistakes of a review: where each led, what was better, and trying again. */

/** The two ways on from a turn: as it was played, with the best replies; or by the best turn instead. */
export const BRANCHES = ['played', 'better'] as const;
export type Branch = (typeof BRANCHES)[number];

/** The game up to a turn, then one of its branches, with the cursor after `step` turns of the branch. */
export function branchOf(
  game: Game,
  { index, played, before, after }: JudgedTurn,
  branch: Branch,
  step: number,
): Viewer {
  const line = branch === 'played' ? [played, ...after.line] : before.line;
  return seek(playAll(viewerOf(gameAfter(game, index)), line), index + Math.max(1, step));
}

/** A turn is not criticised while the gate withholds the better one. */
export function canBeBettered(turn: JudgedTurn): boolean {
  return turn.before.line.length > 0 && hasBetter(turn);
}

/** The worst mistakes in the order played: those of one side, or of both. */
export function mistakesOf(game: Game, review: Review, side: Side | undefined): JudgedTurn[] {
  return (side ? [side] : SIDES)
    .flatMap((each) => worstMistakes(game, review, each))
    .filter(canBeBettered)
    .sort((one, other) => one.index - other.index);
}

export type RetryVerdict =
  | { readonly state: 'solved'; readonly kind: 'best' | 'as-good' }
  /** `tried` is the turn, judged as if it had been played in the game. */
  | { readonly state: 'failed'; readonly kind: 'repeated' | 'worse'; readonly tried: JudgedTurn }
  | { readonly state: 'failed'; readonly kind: 'unjudged'; readonly refusal: Reasoned };

/** A mistake, set as an exercise. Only a turn that the review has not judged is searched. */
export function retryOf(coach: Coach, game: Game, mistake: JudgedTurn): Exercise<RetryVerdict> {
  const best = mistake.before.line[0]!;
  return {
    start: viewerOf(gameAfter(game, mistake.index)),
    solution: () => best,
    async judge(instead) {
      const played = writeMove(instead.turns.at(-1)!);
      if (played === best) return { state: 'solved', kind: 'best' };
      if (played === mistake.played) return { state: 'failed', kind: 'repeated', tried: mistake };
      const after = await coach.appraise(instead);
      if (!after.ok) return { state: 'failed', kind: 'unjudged', refusal: after.refusal };
      const tried = { ...mistake, played, after: reviewLastPosition(instead, after.value) };
      return isAboutAsGood(tried)
        ? { state: 'solved', kind: 'as-good' }
        : { state: 'failed', kind: 'worse', tried };
    },
  };
}
