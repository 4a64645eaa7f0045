/** The opponents that the computer is measured against. They use the rules core, and none of its search. */
import { pick } from '../src/random.js';
import {
  bytes,
  decodeTurn,
  FLAGS,
  FRAME,
  isFrontEmpty,
  NORTH,
  RESERVES,
  storePosition,
  turnCode,
} from '../src/rules/core/frames.js';
import { expand } from '../src/rules/core/sowing.js';
import {
  currentPosition,
  legalTurns,
  RULESETS,
  TOTAL_SEEDS,
  traceMove,
  type Ruleset,
} from '../src/rules/index.js';
import type { Player } from './match.js';

const DEPTH = 8;
const WIN = 1000;

function seedDifference(frame: number, side: number): number {
  let own = bytes[frame + RESERVES + (side >> 4)]!;
  for (let place = 0; place < 16; place++) own += bytes[frame + side + place]!;
  return 2 * own - TOTAL_SEEDS;
}

function alphaBeta(
  rules: Ruleset,
  frame: number,
  free: number,
  depth: number,
  alpha: number,
  beta: number,
): number {
  const side = bytes[frame + FLAGS]! & NORTH;
  if (depth === 0 && !isFrontEmpty(frame + side)) return seedDifference(frame, side);
  const end = expand(rules, frame, free);
  if (end === free) return -WIN - depth;
  for (let child = free; child < end && alpha < beta; child += FRAME) {
    alpha = Math.max(alpha, -alphaBeta(rules, child, end, depth - 1, -beta, -alpha));
  }
  return alpha;
}

/** Plain alpha-beta on the seed difference at a fixed depth of 8. It prefers the quickest win it sees. */
export const baseline: Player = (game) => {
  const position = currentPosition(game);
  const rules = RULESETS[position.rules];
  storePosition(position, 0);
  const end = expand(rules, 0, FRAME);
  let best = { child: FRAME, score: -2 * WIN };
  for (let child = FRAME; child < end; child += FRAME) {
    const score = -alphaBeta(rules, child, end, DEPTH - 1, -2 * WIN, -best.score);
    if (score > best.score) best = { child, score };
  }
  return decodeTurn(turnCode(best.child), position.toMove);
};

/** Takes the most seeds it can, and sees nothing else: not even a win. */
export const greedy: Player = (game, random) => {
  const position = currentPosition(game);
  const turns = legalTurns(position);
  const taken = turns.map((turn) => traceMove(position, turn).captured);
  const most = Math.max(...taken);
  return pick(
    turns.filter((_, index) => taken[index] === most),
    random,
  );
};
