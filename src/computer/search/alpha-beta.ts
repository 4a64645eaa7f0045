/** Principal-variation search over whole turns, in the frames of the rules core. It allocates nothing. */
import * as frames from '../../rules/core/frames.js';
import { expand } from '../../rules/core/sowing.js';
import { RULESETS } from '../../rules/index.js';
import * as scores from '../scores.js';
import { evaluate, type Weights } from './evaluate.js';
import { positionKey } from './hash.js';
import { clearLine, extendLine } from './line.js';
import { rankTurns, takeMostPromising } from './ordering.js';
import {
  AT_LEAST,
  AT_MOST,
  holds,
  slotFor,
  store,
  storedBound,
  storedDepth,
  storedScore,
  storedTurn,
} from './table.js';

const { bytes, FLAGS, FRAME, isFrontEmpty, NORTH, RESERVES, turnCode } = frames;
const { MAX_PLY, SEED, WIN } = scores;

const NODES_BETWEEN_POLLS = 128;
const NO_TURN = -1;

/** What stays the same throughout a search, and its progress; parameters would cost the hot loop. */
export const context = {
  rules: RULESETS.comoros,
  weights: null as Weights | null,
  extending: false,
  pruning: false,
  turnsLeft: 0,
  drawingKeys: [] as readonly number[],
  shouldStop: (nodes: number): boolean => nodes < 0,
  nodes: 0,
  /** Once set, scores mean nothing and the search only unwinds. */
  stopped: false,
};
const run = context;

/** The keys of the positions on the way from the root. */
const path = new Int32Array(MAX_PLY + 1);

/** One repetition within a line counts as the draw: whoever chose it once can choose it again. */
function repeats(key: number, ply: number): boolean {
  for (let earlier = ply - 2; earlier > 0; earlier -= 2) if (path[earlier] === key) return true;
  return false;
}

function hasWinningCapture(first: number, end: number, victim: number): number {
  for (let child = first; child < end; child += FRAME) if (isFrontEmpty(child + victim)) return child;
  return 0;
}

export function alphaBeta(
  frame: number,
  free: number,
  depth: number,
  alpha: number,
  beta: number,
  ply: number,
): number {
  const { rules, weights } = run;
  if (++run.nodes % NODES_BETWEEN_POLLS === 0 && run.shouldStop(run.nodes)) run.stopped = true;
  clearLine(ply);
  const side = bytes[frame + FLAGS]! & NORTH;
  const lost = ply - WIN;
  if (isFrontEmpty(frame + side)) return lost;
  if (ply >= run.turnsLeft) return expand(rules, frame, free) === free ? lost : 0;
  if (run.drawingKeys.length > 0 && run.drawingKeys.includes(positionKey(frame))) return 0;
  if (depth <= 0 || ply >= MAX_PLY - 1) return evaluate(rules, weights, frame);

  const soonestWin = WIN - ply - 1;
  if (soonestWin <= alpha) return soonestWin;
  const scouting = beta - alpha === 1;

  // One turn from the horizon, searching again costs less than a trip to memory.
  const remembered = depth > 1;
  let key = 0;
  let slot = 0;
  let favourite = NO_TURN;
  if (remembered) {
    key = path[ply] = positionKey(frame);
    if (bytes[frame + RESERVES + 1] === 0 && repeats(key, ply)) return 0;
    // Near the turn limit, what a position is worth depends on when it is reached.
    if (run.turnsLeft < MAX_PLY) key ^= ply;
    slot = slotFor(frame);
    if (holds(slot, key)) {
      favourite = storedTurn(slot);
      const known = storedScore(slot, ply);
      if (scouting && storedDepth(slot) >= depth && storedBound(slot) & (known >= beta ? AT_LEAST : AT_MOST))
        return known;
    }
  }

  if (run.pruning && scouting && depth <= 3) {
    const standing = evaluate(rules, weights, frame);
    if (standing - (4 + 4 * depth) * SEED >= beta) return standing;
  }

  const end = expand(rules, frame, free);
  if (end === free) return lost;
  const winner = hasWinningCapture(free, end, side ^ NORTH);
  if (winner !== 0) {
    clearLine(ply + 1);
    extendLine(ply, turnCode(winner));
    return soonestWin;
  }

  const forced = end - free === FRAME;
  const below = forced && run.extending ? depth : depth - 1;
  rankTurns(rules, depth > 3 ? weights : null, free, end, favourite);
  let best = -WIN;
  let bound = AT_MOST;
  for (let tried = 0; tried * FRAME < end - free; tried++) {
    const child = takeMostPromising(free, end);
    let score = alpha + 1;
    if (run.pruning && tried >= 2 && depth >= 3)
      score = -alphaBeta(child, end, below - 1, -alpha - 1, -alpha, ply + 1);
    if (score > alpha && tried > 0 && !scouting)
      score = -alphaBeta(child, end, below, -alpha - 1, -alpha, ply + 1);
    if (score > alpha) score = -alphaBeta(child, end, below, -beta, -alpha, ply + 1);
    if (run.stopped) return 0;
    if (score > best) best = score;
    if (score <= alpha) continue;
    favourite = turnCode(child);
    if (score >= beta) {
      bound = AT_LEAST;
      break;
    }
    alpha = score;
    bound = AT_LEAST | AT_MOST;
    extendLine(ply, favourite);
  }
  if (remembered) store(slot, key, favourite, best, bound, depth, ply);
  return best;
}
