/** Principal-variation search over whole turns, in the frames of the rules core. It allocates nothing. */
import * as frames from '../../rules/core/frames.js';
import * as sowing from '../../rules/core/sowing.js';
import * as scores from '../scores.js';
import { context } from './context.js';
import * as evaluation from './evaluate.js';
import * as line from './line.js';
import * as ordering from './ordering.js';
import {
  AT_LEAST,
  AT_MOST,
  causesCutoff,
  holds,
  positionKey,
  slotFor,
  store,
  storedScore,
  storedTurn,
} from './table.js';

// Local copies, for the reason given in the core's layout.ts.
const { bytes, FRAME, RESERVES, turnCode } = frames;
const { MAX_PLY, SEED, WIN } = scores;
const { expand } = sowing;
const { evaluate, hasPlainlyLost } = evaluation;
const { clearLine, extendLine } = line;
const { rankTurns, takeMostPromising } = ordering;
const run = context;

/** A power of two. */
const NODES_BETWEEN_POLLS = 1024;
const NO_TURN = -1;

/** Late move reduction: after this many turns, with this depth left, a turn is first searched a ply shorter. */
const REDUCED_AFTER = 2;
const REDUCED_FROM_DEPTH = 3;
/** Reverse futility pruning: within this depth, an evaluation above beta by the margin ends the search. */
const FUTILITY_DEPTH = 6;
const FUTILITY_MARGIN = 1.5 * SEED;
const FUTILITY_MARGIN_PER_PLY = 2 * SEED;
/** Ranking by the full evaluation only pays where much is left to search. */
const RANKED_CAREFULLY_FROM_DEPTH = 6;
/** Below this depth, searching a position again is cheaper than reading the transposition table. */
const TABLE_FROM_DEPTH = 3;

/** The keys of the positions on the way from the root. */
const path = new Int32Array(MAX_PLY);
/** At each ply, the code of the turn to try first and, after its search, of the best. */
const bestCodes = new Int32Array(MAX_PLY);

/** One repetition within a line counts as the draw: whoever chose it once can choose it again. */
function repeats(key: number, ply: number): boolean {
  for (let earlier = ply - 2; earlier > 0; earlier -= 2) if (path[earlier] === key) return true;
  return false;
}

function searchTurns(
  frame: number,
  free: number,
  depth: number,
  alpha: number,
  beta: number,
  ply: number,
): number {
  const { rules, tuned } = run;
  const isNullWindow = beta - alpha === 1;
  const end = expand(rules, frame, free);
  if (end === free) return ply - WIN;
  const isForced = end - free === FRAME;
  if (!isForced) rankTurns(rules, tuned && depth >= RANKED_CAREFULLY_FROM_DEPTH, free, end, bestCodes[ply]!);

  const reduces = run.pruning && depth >= REDUCED_FROM_DEPTH;
  const below = isForced && run.extending ? depth : depth - 1;
  let best = -WIN;
  for (let tried = 0; tried * FRAME < end - free; tried++) {
    const child = takeMostPromising(free, end);
    // Each cheaper search only asks whether the turn can beat alpha, and so deserves the next.
    let score = alpha + 1;
    if (reduces && tried >= REDUCED_AFTER) score = scoreTurn(child, end, below - 1, alpha, alpha + 1, ply);
    if (score > alpha && tried > 0 && !isNullWindow)
      score = scoreTurn(child, end, below, alpha, alpha + 1, ply);
    if (score > alpha) score = scoreTurn(child, end, below, alpha, beta, ply);
    if (run.stopped) return 0;
    if (score > best) best = score;
    if (score <= alpha) continue;
    bestCodes[ply] = turnCode(child);
    if (!isNullWindow) extendLine(ply, turnCode(child));
    if (score >= beta) break;
    alpha = score;
  }
  return best;
}

/** `searchTurns`, unless the position repeats or the table already has the answer. */
function searchWithTable(
  frame: number,
  free: number,
  depth: number,
  alpha: number,
  beta: number,
  ply: number,
): number {
  let key = (path[ply] = positionKey(frame));
  if (bytes[frame + RESERVES + 1] === 0 && repeats(key, ply)) return 0;
  // Near the turn limit, what a position is worth depends on when it is reached.
  if (run.turnsLeft < MAX_PLY) key ^= ply;
  const slot = slotFor(frame, key);
  if (holds(slot, key)) {
    // The best line is always searched, so that it can be shown.
    if (beta - alpha === 1 && causesCutoff(slot, depth, beta, ply)) return storedScore(slot, ply);
    bestCodes[ply] = storedTurn(slot);
  }
  const score = searchTurns(frame, free, depth, alpha, beta, ply);
  const bound = (score > alpha ? AT_LEAST : 0) | (score < beta ? AT_MOST : 0);
  if (!run.stopped) store(slot, key, bestCodes[ply]!, score, bound, depth, ply);
  return score;
}

/**
 * The score of the position at `frame`, `ply` turns from the root, looking `depth` turns on. It is exact
 * if between alpha and beta, else a bound. Frames from `free` on are scratch. One call is one node.
 */
function alphaBeta(
  frame: number,
  free: number,
  depth: number,
  alpha: number,
  beta: number,
  ply: number,
): number {
  if ((++run.nodes & (NODES_BETWEEN_POLLS - 1)) === 0 && run.shouldStop?.(run.nodes)) run.stopped = true;
  clearLine(ply);
  if (hasPlainlyLost(frame)) return ply - WIN;
  if (ply >= run.turnsLeft) return expand(run.rules, frame, free) === free ? ply - WIN : 0;
  if (run.drawingKeys.length > 0 && run.drawingKeys.includes(positionKey(frame))) return 0;
  if (depth === 0 || ply === MAX_PLY) return evaluate(run.rules, run.tuned, frame);

  const soonestWin = WIN - ply - 1;
  if (soonestWin <= alpha) return soonestWin;
  if (ply - WIN >= beta) return ply - WIN;
  if (run.pruning && beta - alpha === 1 && depth <= FUTILITY_DEPTH) {
    const standing = evaluate(run.rules, run.tuned, frame);
    if (standing - FUTILITY_MARGIN - FUTILITY_MARGIN_PER_PLY * depth >= beta) return standing;
  }

  bestCodes[ply] = NO_TURN;
  if (depth < TABLE_FROM_DEPTH) return searchTurns(frame, free, depth, alpha, beta, ply);
  return searchWithTable(frame, free, depth, alpha, beta, ply);
}

/** The score of the turn that leads to `child`, for the side that plays it at `ply`. */
export function scoreTurn(
  child: number,
  free: number,
  depth: number,
  alpha: number,
  beta: number,
  ply: number,
): number {
  // Negating zero would give -0, after which V8 treats every score as a float.
  return 0 - alphaBeta(child, free, depth, 0 - beta, 0 - alpha, ply + 1);
}
