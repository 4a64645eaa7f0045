/** The way into the search: from a situation and a plan to the best lines of play. */
import { decodeTurn, FRAME, storePosition, turnCode } from '../../rules/core/frames.js';
import { expand } from '../../rules/core/sowing.js';
import { opponent, positionOutcome, RULESETS, type Position, type Turn } from '../../rules/index.js';
import { WIN } from '../scores.js';
import type { Situation } from '../situation.js';
import { context } from './context.js';
import { findBest, type Candidate, type Limits } from './deepening.js';
import type { Weights } from './evaluate.js';
import { useWeights } from './features.js';

export interface SearchPlan extends Limits {
  /** Null judges by the seed count alone. */
  readonly weights: Weights | null;
  /** Follows every line to the same depth, with no extension or pruning. */
  readonly uniform?: boolean;
  /** The turns to choose among; all by default. */
  readonly among?: (turn: Turn) => boolean;
  /** Called once for each turn: an amount added to its score when choosing, unless its result is forced. */
  readonly bias?: (turn: Turn) => number;
}

export interface SearchResult {
  /** The best turn and the play expected after it. Empty when there is no turn. */
  readonly line: readonly Turn[];
  readonly score: number;
  /** The last iteration that was finished. */
  readonly depth: number;
  readonly nodes: number;
}

/** Writes the position after each turn from the second frame on, and returns the first frame left free. */
function expandRoot(position: Position): number {
  storePosition(position, 0);
  return expand(RULESETS[position.rules], 0, FRAME);
}

/** The plan's callbacks may use the rules, which overwrite the frames, so the turns are read out first. */
function candidatesFor(position: Position, { among, bias }: SearchPlan): Candidate[] {
  const turns = Array.from({ length: expandRoot(position) / FRAME - 1 }, (_, index) => {
    const frame = (index + 1) * FRAME;
    return { frame, turn: decodeTurn(turnCode(frame), position.toMove) };
  });
  return turns
    .filter(({ turn }) => among?.(turn) ?? true)
    .map(({ frame, turn }) => ({ frame, bias: Math.round(bias?.(turn) ?? 0) }));
}

/** The best `count` turns, or as many as there are, each with its own line and score. The best is first. */
export function searchLines(situation: Situation, plan: SearchPlan, count: number): SearchResult[] {
  const { position, turnsLeft, drawingKeys } = situation;
  const { toMove } = position;
  const candidates = candidatesFor(position, plan);
  if (candidates.length === 0) return [];

  context.rules = RULESETS[position.rules];
  context.tuned = plan.weights !== null;
  if (plan.weights) useWeights(plan.weights);
  context.extending = context.pruning = !plan.uniform;
  context.turnsLeft = turnsLeft;
  context.drawingKeys = drawingKeys;
  context.nodes = 0;
  context.stopped = false;
  const root = { candidates, free: expandRoot(position), wanted: Math.min(count, candidates.length) };
  return findBest(root, plan).map(({ codes, score, depth }) => ({
    line: codes.map((code, ply) => decodeTurn(code, ply % 2 === 0 ? toMove : opponent(toMove))),
    score,
    depth,
    nodes: context.nodes,
  }));
}

export function search(situation: Situation, plan: SearchPlan): SearchResult {
  const [best] = searchLines(situation, plan, 1);
  if (best) return best;
  const hasWon = positionOutcome(situation.position)?.winner === situation.position.toMove;
  return { line: [], score: hasWon ? WIN : -WIN, depth: 0, nodes: 0 };
}
