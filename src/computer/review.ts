import {
  beginsWith,
  currentPosition,
  gameAfter,
  gameOutcome,
  legalTurns,
  writeMove,
  type Game,
  type Position,
  type Turn,
} from '../rules/index.js';
import { prospectsOf, type Prospects } from './chances.js';
import { isDecisive } from './scores.js';
import { search } from './search/search.js';
import { situationOf, type Situation } from './situation.js';
import { tunedWeights } from './weights.js';

/** What a position is worth to the side to move. */
export interface Appraisal {
  readonly score: number;
  /** The best turn and the play expected after it, written. Empty when the game is over. */
  readonly line: readonly string[];
}

/**
 * The mover's best turn other than `played`. Limited by nodes, not time, so that a review reads
 * the same however busy the machine was.
 */
export function appraise(situation: Situation, played: Turn | null, nodes: number): Appraisal {
  const { score, line } = search(situation, {
    weights: tunedWeights(situation.position.rules),
    shouldStop: (visited) => visited >= nodes,
    among: (turn) => !played || !beginsWith(turn, played),
  });
  return { score, line: line.map(writeMove) };
}

export interface ReviewedPosition {
  /** South's winning chances, in whole per cent; 0 and 100 are kept for forced results. */
  readonly chances: number;
  readonly forcedWin: Prospects['forcedWin'];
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
/** A turn is called a mistake only if the better turn is still better after a search this many times as long. */
const SECOND_LOOK = 3;
/** A player's retry of a mistake gets as many nodes as the better turn that it is compared with. */
export const RETRY_NODES = SECOND_LOOK * MOST_NODES_PER_POSITION;
/** In turns of both sides. A forced win is followed to its end. */
const LONGEST_LINE = 8;

/** An appraisal with the mover's chances, in whole per cent. */
interface RatedAppraisal extends Appraisal {
  readonly chances: number;
}

const DRAWN: RatedAppraisal = { score: 0, line: [], chances: 50 };

function withChances(position: Position, appraisal: Appraisal): RatedAppraisal {
  return { ...appraisal, chances: Math.round(100 * prospectsOf(appraisal.score, position).chances) };
}

/** What a turn is worth to its player, from what the position after it is worth to the opponent. */
function worthOf(played: Turn, { score, line, chances }: RatedAppraisal): RatedAppraisal {
  const oneTurnFurther = isDecisive(score) ? Math.sign(score) : 0;
  return { score: oneTurnFurther - score, line: [writeMove(played), ...line], chances: 100 - chances };
}

function reviewed(position: Position, { score, line, chances }: RatedAppraisal): ReviewedPosition {
  const { forcedWin } = prospectsOf(score, position);
  return {
    chances: position.toMove === 'south' ? chances : 100 - chances,
    forcedWin,
    line: forcedWin ? line : line.slice(0, LONGEST_LINE),
  };
}

function finalWorth(game: Game, appraisal: Appraisal): RatedAppraisal {
  return gameOutcome(game)?.winner === null ? DRAWN : withChances(currentPosition(game), appraisal);
}

/** A game's last position, from its appraisal alone. */
export function reviewLastPosition(game: Game, appraisal: Appraisal): ReviewedPosition {
  return reviewed(currentPosition(game), finalWorth(game, appraisal));
}

/**
 * Works back from the end of the game. The turn played takes the score of the position it led to, so only
 * its alternatives are searched. A player's chances can then fall on their own turn but never rise, and the fall is
 * what the turn cost. Positions are appraised one at a time, so that other searches can run in between.
 */
export async function reviewGame(game: Game, appraise: Appraise, onProgress?: OnProgress): Promise<Review> {
  const total = game.positions.length;
  const nodes = Math.min(MOST_NODES_PER_POSITION, NODES_PER_GAME / total);

  async function bestAt(index: number, next: RatedAppraisal): Promise<RatedAppraisal> {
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
