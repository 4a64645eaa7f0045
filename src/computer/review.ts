import {
  bySide,
  gameAfter,
  gameOutcome,
  opponent,
  writeMove,
  type BySide,
  type Game,
  type Side,
  type Turn,
} from '../rules/index.js';
import type { Appraisal } from './appraisal.js';
import { inSeeds, isDecisive, outlook, turnsToWin } from './scores.js';
import { situationOf, type Situation } from './situation.js';

export interface ReviewedPosition {
  /** South's lead in about seeds; ±64 for a forced win. */
  readonly advantage: number;
  /** The result South can expect, from -1 to 1: the value to chart. */
  readonly outlook: number;
  /** `turns` counts the winner's own, and is 0 once the game is won. */
  readonly forcedWin: { readonly winner: Side; readonly turns: number } | null;
  /** The best turn, written; null when the game is over on the board. */
  readonly best: string | null;
}

export interface ReviewedTurn {
  /** The turn is `game.turns[index]`, played from `game.positions[index]`. */
  readonly index: number;
  readonly side: Side;
  readonly played: string;
  readonly best: string;
  /** How much worse than the best turn it was, in about seeds. */
  readonly loss: number;
  /** The same as a fall in outlook, from 0 to 2. Seeds matter less once a game is decided. */
  readonly outlookLoss: number;
  /** Set when the turn let a forced win go or walked into a forced loss; `loss` then says little. */
  readonly turningPoint: 'missed-win' | 'allowed-win' | null;
}

/** Plain data, which survives JSON. */
export interface Review {
  /** The start, then the position after each turn. */
  readonly positions: readonly ReviewedPosition[];
  readonly turns: readonly ReviewedTurn[];
  /** Up to three a side, the worst first. */
  readonly mistakes: BySide<readonly ReviewedTurn[]>;
}

export type OnProgress = (done: number, total: number) => void;
type Appraise = (situation: Situation, played: Turn | null, nodes: number) => Promise<Appraisal>;

const NODES_PER_GAME = 12_000_000;
const MOST_NODES_PER_POSITION = 150_000;
const MISTAKES_SHOWN = 3;
/** An eighth of a point. Two searches of one turn often differ by less. */
const LEAST_MISTAKE = 0.25;

const DRAWN: Appraisal = { best: null, bestScore: 0, playedScore: 0 };

function rounded(value: number): number {
  return Math.round(value * 1000) / 1000 || 0;
}

function reviewPosition({ best, bestScore }: Appraisal, mover: Side): ReviewedPosition {
  const forSouth = mover === 'south' ? bestScore : -bestScore;
  const winner = bestScore > 0 ? mover : opponent(mover);
  return {
    advantage: inSeeds(forSouth),
    outlook: rounded(outlook(forSouth)),
    forcedWin: isDecisive(bestScore) ? { winner, turns: turnsToWin(bestScore) } : null,
    best,
  };
}

function turningPoint(bestScore: number, playedScore: number): ReviewedTurn['turningPoint'] {
  const forced = (score: number): number => (isDecisive(score) ? Math.sign(score) : 0);
  if (forced(bestScore) === forced(playedScore)) return null;
  return forced(playedScore) < 0 ? 'allowed-win' : 'missed-win';
}

function reviewTurn(game: Game, index: number, appraisals: readonly Appraisal[]): ReviewedTurn {
  const { best, bestScore, playedScore } = appraisals[index]!;
  // The next position's search is a second opinion. A proof settles it; else the player gets the kinder.
  const opinions = [playedScore, -appraisals[index + 1]!.bestScore];
  const played = writeMove(game.turns[index]!);
  const worth =
    played === best ? bestScore : Math.min(bestScore, opinions.find(isDecisive) ?? Math.max(...opinions));
  return {
    index,
    side: game.positions[index]!.toMove,
    played,
    best: best!,
    loss: rounded(inSeeds(bestScore) - inSeeds(worth)),
    outlookLoss: rounded(outlook(bestScore) - outlook(worth)),
    turningPoint: turningPoint(bestScore, worth),
  };
}

function worstMistakes(turns: readonly ReviewedTurn[], side: Side): ReviewedTurn[] {
  return turns
    .filter((turn) => turn.side === side && turn.outlookLoss >= LEAST_MISTAKE)
    .sort((one, other) => other.outlookLoss - one.outlookLoss)
    .slice(0, MISTAKES_SHOWN);
}

/** Asks for one position at a time, so that other work can go between. */
export async function reviewGame(game: Game, appraise: Appraise, onProgress?: OnProgress): Promise<Review> {
  const total = game.positions.length;
  const nodes = Math.min(MOST_NODES_PER_POSITION, NODES_PER_GAME / total);
  const endsDrawn = gameOutcome(game)?.winner === null;
  const appraisals: Appraisal[] = [];
  for (let index = 0; index < total; index++) {
    const played = game.turns[index] ?? null;
    appraisals.push(
      !played && endsDrawn ? DRAWN : await appraise(situationOf(gameAfter(game, index)), played, nodes),
    );
    onProgress?.(index + 1, total);
  }
  const turns = game.turns.map((_, index) => reviewTurn(game, index, appraisals));
  return {
    positions: game.positions.map(({ toMove }, index) => reviewPosition(appraisals[index]!, toMove)),
    turns,
    mistakes: bySide((side) => worstMistakes(turns, side)),
  };
}
