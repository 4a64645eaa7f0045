import {
  currentPosition,
  gameAfter,
  gameOutcome,
  legalTurns,
  writeMove,
  type Game,
  type Position,
  type Turn,
} from '../rules/index.js';
import type { Appraisal } from './appraisal.js';
import { verdictOf, type Verdict } from './chances.js';
import { isDecisive } from './scores.js';
import { situationOf, type Situation } from './situation.js';

export interface ReviewedPosition {
  /** South's winning chances, in whole per cent; 0 and 100 are kept for forced results. */
  readonly chances: number;
  readonly forcedWin: Verdict['forcedWin'];
  /** The best turn and the play expected after it, written. Empty when the game is over. */
  readonly line: readonly string[];
}

/** Raised when the shape or the meaning of a review changes, so that saved ones are made again. */
export const REVIEW_FORMAT = 2;

/** Plain data, which survives JSON. */
export interface Review {
  readonly format: typeof REVIEW_FORMAT;
  /** The start, then the position after each turn. */
  readonly positions: readonly ReviewedPosition[];
}

export type OnProgress = (done: number, total: number) => void;
type Appraise = (situation: Situation, played: Turn | null, nodes: number) => Promise<Appraisal>;

/** In points of winning chances. Two searches of one turn often differ by half as much. */
export const LEAST_MISTAKE = 12;

const NODES_PER_GAME = 12_000_000;
const MOST_NODES_PER_POSITION = 150_000;
/** A turn is called a mistake only if the better one stands up to a search this many times as long. */
const SECOND_LOOK = 3;
/** A turn tried instead of a mistake is searched as closely as the one that it has to match. */
export const RETRY_NODES = SECOND_LOOK * MOST_NODES_PER_POSITION;
/** In turns of both sides. A forced win is followed to its end. */
const LONGEST_LINE = 8;

/** An appraisal with the mover's chances, in whole per cent. */
interface Worth extends Appraisal {
  readonly chances: number;
}

const DRAWN: Worth = { score: 0, line: [], chances: 50 };

function withChances(position: Position, appraisal: Appraisal): Worth {
  return { ...appraisal, chances: Math.round(100 * verdictOf(appraisal.score, position).chances) };
}

/** What a turn is worth to its player, from what the position after it is worth to the opponent. */
function worthOf(played: Turn, { score, line, chances }: Worth): Worth {
  const oneTurnFurther = isDecisive(score) ? Math.sign(score) : 0;
  return { score: oneTurnFurther - score, line: [writeMove(played), ...line], chances: 100 - chances };
}

function reviewed(position: Position, { score, line, chances }: Worth): ReviewedPosition {
  const { forcedWin } = verdictOf(score, position);
  return {
    chances: position.toMove === 'south' ? chances : 100 - chances,
    forcedWin,
    line: forcedWin ? line : line.slice(0, LONGEST_LINE),
  };
}

function finalWorth(game: Game, appraisal: Appraisal): Worth {
  return gameOutcome(game)?.winner === null ? DRAWN : withChances(currentPosition(game), appraisal);
}

/** A game's last position, from its appraisal alone. */
export function reviewLastPosition(game: Game, appraisal: Appraisal): ReviewedPosition {
  return reviewed(currentPosition(game), finalWorth(game, appraisal));
}

/**
 * Works back from the end, so that each turn played is judged with all that came of it, and only the
 * others are searched. A player's chances can then fall on their own turn but never rise, and the fall is
 * what the turn cost. It asks for one position at a time, so that other work can go between.
 */
export async function reviewGame(game: Game, appraise: Appraise, onProgress?: OnProgress): Promise<Review> {
  const total = game.positions.length;
  const nodes = Math.min(MOST_NODES_PER_POSITION, NODES_PER_GAME / total);

  async function bestAt(index: number, next: Worth): Promise<Worth> {
    const [position, turn] = [game.positions[index]!, game.turns[index]!];
    const played = worthOf(turn, next);
    if (legalTurns(position).length === 1) return played;
    const situation = situationOf(gameAfter(game, index));
    let other = withChances(position, await appraise(situation, turn, nodes));
    if (other.chances - played.chances >= LEAST_MISTAKE && !isDecisive(other.score)) {
      other = withChances(position, await appraise(situation, turn, SECOND_LOOK * nodes));
    }
    return other.score > played.score && other.chances >= played.chances ? other : played;
  }

  const worths = [finalWorth(game, await appraise(situationOf(game), null, nodes))];
  onProgress?.(1, total);
  for (let index = total - 2; index >= 0; index--) {
    worths.unshift(await bestAt(index, worths[0]!));
    onProgress?.(worths.length, total);
  }
  const positions = game.positions.map((position, index) => reviewed(position, worths[index]!));
  return { format: REVIEW_FORMAT, positions };
}
