import {
  applyTurn,
  beginsWith,
  legalTurns,
  opponent,
  ownerOf,
  PITS,
  seedsIn,
  type Move,
  type Position,
  type Side,
  type Turn,
} from '../rules/index.js';
import { isDecisive, turnsToWin } from './scores.js';
import type { ShouldStop } from './search/context.js';
import { search, type Finding } from './search/search.js';
import type { Situation } from './situation.js';
import { tunedWeights } from './weights.js';

export type HintReason =
  /** A forced win in so many of the player's own turns, this one included. */
  | { readonly kind: 'wins'; readonly turns: number }
  /** Every turn loses; after this one the opponent needs so many turns. */
  | { readonly kind: 'resists'; readonly turns: number }
  /** Seeds gained, net, once the player has had `turns` turns and each has been answered. */
  | { readonly kind: 'wins-seeds'; readonly seeds: number; readonly turns: number }
  /** The line found gives up so many seeds, and the others look worse. */
  | { readonly kind: 'limits-loss'; readonly seeds: number }
  | { readonly kind: 'only-turn' }
  /** Every other turn loses by force within a few turns. */
  | { readonly kind: 'only-defence' }
  | { readonly kind: 'takes-queen' }
  /** After this turn the queen stands and cannot be taken at once, as she could after some other. */
  | { readonly kind: 'saves-queen' }
  /** No seeds change hands on balance; the turn leaves the best position. */
  | { readonly kind: 'best-position' };

export interface Hint {
  readonly turn: Turn;
  readonly reason: HintReason;
  /** The turn, and the play expected after it. */
  readonly line: readonly Turn[];
}

/** A reason is only of use if the player can check it, so it looks no further than this many turns each. */
const TURNS_EXPLAINED = 3;

function seedsOf(position: Position, side: Side): number {
  const pits = PITS.filter((pit) => ownerOf(pit) === side);
  return pits.reduce((sum, pit) => sum + seedsIn(position, pit), position.reserves[side]);
}

function takesQueen(position: Position, turn: Turn): boolean {
  const victim = opponent(position.toMove);
  return position.queens[victim] && !applyTurn(position, turn).queens[victim];
}

function exposesQueen(position: Position, turn: Turn): boolean {
  const after = applyTurn(position, turn);
  return legalTurns(after).some((reply) => takesQueen(after, reply));
}

function savesQueen(position: Position, turn: Turn, others: readonly Turn[]): boolean {
  const isSafe = applyTurn(position, turn).queens[position.toMove] && !exposesQueen(position, turn);
  return isSafe && others.some((other) => exposesQueen(position, other));
}

function othersAllLose(situation: Situation, turn: Turn): boolean {
  const among = (other: Turn): boolean => !beginsWith(other, turn);
  const { score } = search(situation, { weights: null, uniform: true, depth: 2 * TURNS_EXPLAINED, among });
  return isDecisive(score) && score < 0;
}

/** Counted after a reply, so that a capture about to be answered by a bigger one is not called a gain. */
function seedBalance(position: Position, line: readonly Turn[]): HintReason {
  const turns = Math.min(TURNS_EXPLAINED, Math.floor(line.length / 2));
  const after = line.slice(0, 2 * turns).reduce(applyTurn, position);
  const seeds = seedsOf(after, position.toMove) - seedsOf(position, position.toMove);
  if (seeds === 0) return { kind: 'best-position' };
  return seeds > 0 ? { kind: 'wins-seeds', seeds, turns } : { kind: 'limits-loss', seeds: -seeds };
}

function reasonFor(situation: Situation, { line, score }: Finding, others: readonly Turn[]): HintReason {
  const { position } = situation;
  const turn = line[0]!;
  if (isDecisive(score) && score > 0) return { kind: 'wins', turns: turnsToWin(score) };
  if (others.length === 0) return { kind: 'only-turn' };
  if (isDecisive(score)) return { kind: 'resists', turns: turnsToWin(score) };
  if (othersAllLose(situation, turn)) return { kind: 'only-defence' };
  if (takesQueen(position, turn)) return { kind: 'takes-queen' };
  return savesQueen(position, turn, others) ? { kind: 'saves-queen' } : seedBalance(position, line);
}

/** The best turn that begins with `pending`. There must be one. */
export function findHint(situation: Situation, pending: Move | null, shouldStop: ShouldStop): Hint {
  const { position } = situation;
  const among = (turn: Turn): boolean => pending === null || beginsWith(turn, pending);
  const finding = search(situation, { weights: tunedWeights(position.rules), among, shouldStop });
  const turn = finding.line[0]!;
  const others = legalTurns(position).filter((other) => among(other) && !beginsWith(other, turn));
  return { turn, reason: reasonFor(situation, finding, others), line: finding.line };
}
