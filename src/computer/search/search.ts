/** Iterative deepening: search one turn ahead, then two, and so on until told to stop. */
import { decodeTurn, FRAME, storePosition, turnCode } from '../../rules/core/frames.js';
import { expand } from '../../rules/core/sowing.js';
import { opponent, positionOutcome, RULESETS, type Position, type Turn } from '../../rules/index.js';
import { DECISIVE, isDecisive, MAX_PLY, pliesToEnd, WIN } from '../scores.js';
import type { Situation } from '../situation.js';
import { scoreTurn } from './alpha-beta.js';
import { context, type ShouldStop } from './context.js';
import type { Weights } from './evaluate.js';
import { useWeights } from './features.js';
import { lineFrom } from './line.js';
import { forgetPositions } from './table.js';

export interface SearchPlan {
  /** Null judges by the seed count alone. */
  readonly weights: Weights | null;
  /** Follows every line to the same depth, with no extension or pruning. */
  readonly uniform?: boolean;
  readonly depth?: number;
  /** The first iteration always finishes, so that there is a turn to play. */
  readonly shouldStop?: ShouldStop;
  /** The turns to choose among; all by default. */
  readonly among?: (turn: Turn) => boolean;
  /** Called once for each turn: an amount added to its score when choosing, unless its result is forced. */
  readonly liking?: (turn: Turn) => number;
}

export interface Finding {
  /** The best turn and the play expected after it. Empty when there is no turn. */
  readonly line: readonly Turn[];
  readonly score: number;
  /** The last iteration that was finished. */
  readonly depth: number;
  readonly nodes: number;
}

interface Candidate {
  readonly frame: number;
  readonly liking: number;
}

interface Best {
  readonly candidate: Candidate;
  readonly score: number;
  readonly codes: readonly number[];
  readonly depth: number;
}

const MAX_DEPTH = MAX_PLY - 20;
const SECOND_THOUGHT_DEPTH = 6;

/** The score that `rival` has to exceed to be preferred. */
function scoreToBeat(best: Best, rival: Candidate): number {
  return isDecisive(best.score) ? best.score : best.score + best.candidate.liking - rival.liking;
}

/**
 * Time ran out just after every turn tried in this iteration proved to lose. The others are still in
 * doubt, which is better, so a brief search that cannot be stopped picks one of them.
 */
function secondThought(lost: Best, untried: readonly Candidate[], free: number): Best {
  context.shouldStop = undefined;
  context.stopped = false;
  const other = searchRoot(untried, free, Math.min(lost.depth, SECOND_THOUGHT_DEPTH))!;
  context.stopped = true;
  return other.score > lost.score ? { ...other, depth: lost.depth } : lost;
}

/** One iteration. If it is cut short, the best of the candidates that it finished. */
function searchRoot(candidates: readonly Candidate[], free: number, depth: number): Best | undefined {
  context.iteration = depth;
  let best: Best | undefined;
  for (const [index, candidate] of candidates.entries()) {
    const { frame } = candidate;
    const alpha = best ? scoreToBeat(best, candidate) : -WIN;
    if (best && scoreTurn(frame, free, depth - 1, alpha, alpha + 1, 0) <= alpha && !context.stopped) continue;
    const score = scoreTurn(frame, free, depth - 1, alpha, WIN, 0);
    if (context.stopped) {
      const partial = best && { ...best, depth: depth - 1 };
      return partial && partial.score < -DECISIVE
        ? secondThought(partial, candidates.slice(index), free)
        : partial;
    }
    if (score > alpha) best = { candidate, score, codes: [turnCode(frame), ...lineFrom(1)], depth };
  }
  return best;
}

function deepen(
  candidates: Candidate[],
  free: number,
  plan: SearchPlan,
  isSettled: (best: Best) => boolean,
): Best {
  forgetPositions();
  context.shouldStop = undefined;
  let best = searchRoot(candidates, free, 1)!;
  context.shouldStop = plan.shouldStop;
  while (best.depth < (plan.depth ?? MAX_DEPTH) && !isSettled(best) && !context.stopped) {
    candidates.unshift(...candidates.splice(candidates.indexOf(best.candidate), 1));
    best = searchRoot(candidates, free, best.depth + 1) ?? best;
  }
  return best;
}

function isProven({ score, depth }: Best): boolean {
  return isDecisive(score) && depth >= pliesToEnd(score);
}

function findBest(candidates: Candidate[], free: number, plan: SearchPlan): Best {
  const found = deepen(candidates, free, plan, ({ score }) => isDecisive(score));
  if (plan.uniform || context.stopped || !isDecisive(found.score)) return found;
  // A result found with pruning is real, but a quicker one may have been pruned away.
  context.pruning = false;
  const exact = deepen(candidates, free, plan, isProven);
  return isDecisive(exact.score) && pliesToEnd(exact.score) <= pliesToEnd(found.score) ? exact : found;
}

/** Writes the position after each turn from the second frame on, and returns the first frame left free. */
function expandRoot(position: Position): number {
  storePosition(position, 0);
  return expand(RULESETS[position.rules], 0, FRAME);
}

/** The plan's callbacks may use the rules, which overwrite the frames, so the turns are read out first. */
function candidatesFor(position: Position, { among, liking }: SearchPlan): Candidate[] {
  const turns = Array.from({ length: expandRoot(position) / FRAME - 1 }, (_, index) => {
    const frame = (index + 1) * FRAME;
    return { frame, turn: decodeTurn(turnCode(frame), position.toMove) };
  });
  return turns
    .filter(({ turn }) => among?.(turn) ?? true)
    .map(({ frame, turn }) => ({ frame, liking: Math.round(liking?.(turn) ?? 0) }));
}

export function search({ position, turnsLeft, drawingKeys }: Situation, plan: SearchPlan): Finding {
  const { toMove } = position;
  const candidates = candidatesFor(position, plan);
  if (candidates.length === 0) {
    return { line: [], score: positionOutcome(position)?.winner === toMove ? WIN : -WIN, depth: 0, nodes: 0 };
  }

  context.rules = RULESETS[position.rules];
  context.tuned = plan.weights !== null;
  if (plan.weights) useWeights(plan.weights);
  context.extending = context.pruning = !plan.uniform;
  context.turnsLeft = turnsLeft;
  context.drawingKeys = drawingKeys;
  context.nodes = 0;
  context.stopped = false;
  const { codes, score, depth } = findBest(candidates, expandRoot(position), plan);
  const line = codes.map((code, ply) => decodeTurn(code, ply % 2 === 0 ? toMove : opponent(toMove)));
  return { line, score, depth, nodes: context.nodes };
}
