/** Going over the mistakes of a review: where each led, what was better, and trying again. */
import {
  isAboutAsGood,
  judgeTurn,
  RETRY_NODES,
  reviewLastPosition,
  worstMistakes,
  type Adviser,
  type ComputerRefusal,
  type JudgedTurn,
  type Review,
} from '../computer/index.js';
import { SHOW_ME } from '../puzzles/exercise.js';
import {
  accept,
  addTurn,
  currentPosition,
  gameAfter,
  readMove,
  readTurn,
  refuse,
  SIDES,
  traceMove,
  writeMove,
  type Game,
  type MoveRefusal,
  type Result,
  type Side,
  type Trace,
} from '../rules/index.js';

/** The two ways on from a turn: as it was played, with the best replies; or by the best turn instead. */
export const BRANCHES = ['played', 'better'] as const;
export type Branch = (typeof BRANCHES)[number];

/** The game up to a turn, then along one of its branches. */
export function branchOf(game: Game, { index, played, before, after }: JudgedTurn, branch: Branch): Game {
  const line = branch === 'played' ? [played, ...after.line] : before.line;
  return line.reduce(
    (sofar, written) => {
      const turn = readTurn(currentPosition(sofar), written);
      if (!turn.ok) throw new Error(`a review names ${written}, which is not legal`);
      return addTurn(sofar, turn.value);
    },
    gameAfter(game, index),
  );
}

/** In the order played: a player's own, or both sides' for someone who did not play. */
export function mistakesToRetry(game: Game, review: Review, side: Side | undefined): JudgedTurn[] {
  return (side ? [side] : SIDES)
    .flatMap((each) => worstMistakes(game, review, each))
    .sort((one, other) => one.index - other.index);
}

/** How a second try at a mistake stands. */
export type Retry =
  | { readonly state: 'set' }
  | { readonly state: 'asking' | 'best' | 'shown'; readonly trace: Trace }
  /** `tried` is the turn, judged as if it had been played. */
  | { readonly state: 'as-good' | 'repeated' | 'worse'; readonly trace: Trace; readonly tried: JudgedTurn };

/** Judges a move made instead of the game's turn at `index`. Only a turn that the review has not judged is searched. */
export async function tryInstead(
  adviser: Adviser,
  { game, review, index }: { game: Game; review: Review; index: number },
  text: string | undefined,
): Promise<Result<Retry, MoveRefusal | ComputerRefusal>> {
  if (text === undefined) return accept({ state: 'set' });
  const mistake = judgeTurn(game, review, index);
  const [position, best] = [game.positions[index]!, mistake.before.line[0]!];
  const move = readMove(position, text === SHOW_ME ? best : text);
  if (!move.ok) return refuse(move.refusal);
  const trace = traceMove(position, move.value);
  if (trace.question) return accept({ state: 'asking', trace });

  const instead = addTurn(gameAfter(game, index), move.value);
  const played = writeMove(instead.turns[index]!);
  if (played === best) return accept({ state: text === SHOW_ME ? 'shown' : 'best', trace });
  if (played === mistake.played) return accept({ state: 'repeated', trace, tried: mistake });
  const appraisal = await adviser.appraise(instead, RETRY_NODES);
  if (!appraisal.ok) return appraisal;
  const tried = { ...mistake, played, after: reviewLastPosition(instead, appraisal.value) };
  return accept({ state: isAboutAsGood(tried) ? 'as-good' : 'worse', trace, tried });
}
