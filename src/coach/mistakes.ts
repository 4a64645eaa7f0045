import {
  hasBetter,
  ideaMissed,
  isAboutAsGood,
  reviewLastPosition,
  winIn,
  worstFirst,
  worstMistakes,
  type Contrast,
  type JudgedTurn,
  type Review,
} from '../computer/index.js';
import type { Reasoned } from '../language/refusals.js';
import {
  currentPosition,
  gameAfter,
  legalTurns,
  SIDES,
  writeMove,
  type Game,
  type Position,
  type Side,
  type Turn,
} from '../rules/index.js';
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

/** The same mistakes in the order in which they are studied: the worst first. */
export function rankedMistakes(game: Game, review: Review, side: Side | undefined): JudgedTurn[] {
  return mistakesOf(game, review, side).sort(worstFirst);
}

export type RetryVerdict =
  | { readonly state: 'solved'; readonly kind: 'best' | 'as-good' }
  /** `tried` is the turn, judged as if it had been played in the game. */
  | {
      readonly state: 'failed';
      readonly kind: 'repeated' | 'worse';
      readonly tried: JudgedTurn;
      readonly reply?: Turn;
    }
  | { readonly state: 'failed'; readonly kind: 'unjudged'; readonly refusal: Reasoned };

/** A mistake, set as an exercise. Only a turn that the review has not judged is searched. */
export function retryOf(coach: Coach, game: Game, mistake: JudgedTurn): Exercise<RetryVerdict> {
  const best = mistake.before.line[0]!;
  return {
    start: viewerOf(gameAfter(game, mistake.index)),
    solution: () => best,
    async judge(instead) {
      const played = writeMove(instead.turns.at(-1)!);
      const failed = (kind: 'repeated' | 'worse', tried: JudgedTurn): RetryVerdict => {
        const [reply] = tried.after.line;
        return {
          state: 'failed',
          kind,
          tried,
          reply: reply ? reviewedTurn(currentPosition(instead), reply) : undefined,
        };
      };
      if (played === best) return { state: 'solved', kind: 'best' };
      if (played === mistake.played) return failed('repeated', mistake);
      const after = await coach.appraise(instead);
      if (!after.ok) return { state: 'failed', kind: 'unjudged', refusal: after.refusal };
      const tried = { ...mistake, played, after: reviewLastPosition(instead, after.value) };
      return isAboutAsGood(tried) ? { state: 'solved', kind: 'as-good' } : failed('worse', tried);
    },
  };
}

/** A turn that a review names. */
export function reviewedTurn(position: Position, written: string): Turn {
  return legalTurns(position).find((turn) => writeMove(turn) === written)!;
}

/** The idea that a turn went against, if any. Where the better turn ends the game, no count says why it is better. */
export function ideaOf({ positions }: Game, turn: JudgedTurn): Contrast | undefined {
  return winIn(turn.side, turn.before) === 1 ? undefined : ideaMissed(positions[turn.index]!, turn);
}
