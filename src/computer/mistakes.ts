/** What a review says of the turns played. */
import {
  applyTurn,
  legalTurns,
  writeMove,
  type Game,
  type Position,
  type Side,
  type Turn,
} from '../rules/index.js';
import { explain, type Contrast } from './ideas.js';
import { LEAST_MISTAKE, type Review, type ReviewedPosition } from './review.js';

/** A turn that was played, with the reviewed positions before and after it. */
export interface JudgedTurn {
  /** The turn is played from `game.positions[index]`. */
  readonly index: number;
  readonly side: Side;
  readonly played: string;
  /** Its line begins with the best turn. */
  readonly before: ReviewedPosition;
  /** Its line begins with the best reply. */
  readonly after: ReviewedPosition;
}

const MISTAKES_SHOWN = 3;
/** In points of winning chances. */
const ABOUT_AS_GOOD = LEAST_MISTAKE / 2;

export function chancesOf(side: Side, { chances }: ReviewedPosition): number {
  return side === 'south' ? chances : 100 - chances;
}

/** The turns in which a side can force a win, if it can. */
export function winIn(side: Side, { forcedWin }: ReviewedPosition): number | undefined {
  return forcedWin?.winner === side ? forcedWin.turns : undefined;
}

export function judgeTurn(game: Game, { positions }: Review, index: number): JudgedTurn {
  const played = writeMove(game.turns[index]!);
  const side = game.positions[index]!.toMove;
  return { index, side, played, before: positions[index]!, after: positions[index + 1]! };
}

function costOf({ side, before, after }: JudgedTurn): number {
  return chancesOf(side, before) - chancesOf(side, after);
}

export function isMistake(turn: JudgedTurn): boolean {
  return costOf(turn) >= LEAST_MISTAKE;
}

export function isAboutAsGood(turn: JudgedTurn): boolean {
  return costOf(turn) <= ABOUT_AS_GOOD;
}

/** Whether the best turn is worth showing: it keeps clearly more chances, or ends the game. */
export function hasBetter(turn: JudgedTurn): boolean {
  const { side, before, after } = turn;
  return !isAboutAsGood(turn) || (winIn(side, before) === 1 && winIn(side, after) !== 0);
}

/** The costlier mistake first. Of two that cost as much, the one with the nearer forced win is easier to learn from. */
export function worstFirst(one: JudgedTurn, other: JudgedTurn): number {
  const horizon = ({ before, after }: JudgedTurn): number =>
    Math.min(...[before, after].map(({ forcedWin }) => forcedWin?.turns ?? Number.MAX_SAFE_INTEGER));
  return costOf(other) - costOf(one) || horizon(one) - horizon(other);
}

/** A side's three costliest mistakes, in the order in which they were played. */
export function worstMistakes(game: Game, review: Review, side: Side): JudgedTurn[] {
  return game.turns
    .map((_, index) => judgeTurn(game, review, index))
    .filter((turn) => turn.side === side && isMistake(turn))
    .sort(worstFirst)
    .slice(0, MISTAKES_SHOWN)
    .sort((one, other) => one.index - other.index);
}

function readLine(start: Position, written: readonly string[]): Turn[] {
  let position = start;
  return written.map((text) => {
    const turn = legalTurns(position).find((legal) => writeMove(legal) === text)!;
    position = applyTurn(position, turn);
    return turn;
  });
}

/** The idea by which the best turn of `position` beats the turn judged, if there is one. Nothing is searched. */
export function ideaMissed(position: Position, judged: JudgedTurn): Contrast | undefined {
  const { played, before, after } = judged;
  if (!hasBetter(judged)) return undefined;
  return explain(position, readLine(position, before.line), readLine(position, [played, ...after.line]));
}
