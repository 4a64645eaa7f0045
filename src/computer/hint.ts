import {
  applyTurn,
  beginsWith,
  legalTurns,
  opponent,
  type Move,
  type Position,
  type Turn,
} from '../rules/index.js';
import { winningChances } from './chances.js';
import { explain, seedsHeld, type Contrast } from './ideas.js';
import { lossAfter, sureGain } from './proof.js';
import { isDecisive, turnsToWin } from './scores.js';
import type { ShouldStop } from './search/context.js';
import { search, searchLines, type SearchResult } from './search/search.js';
import type { Situation } from './situation.js';
import { tunedWeights } from './weights.js';

/** Each is proved. "Other turns" are those still open: at a choice, the ones that go on from it. */
export type HintReason =
  /** A forced win in at most so many of the player's own turns, this one included. */
  | { readonly kind: 'wins'; readonly turns: number }
  /** Every turn loses; after this one the opponent needs at most so many turns. */
  | { readonly kind: 'resists'; readonly turns: number }
  /** Whatever the replies, the player can be so many seeds up once `turns` turns have each been answered. */
  | { readonly kind: 'wins-seeds'; readonly seeds: number; readonly turns: number }
  | { readonly kind: 'only-turn' }
  /** After any other turn, and not after this one, the opponent can win within so many turns. */
  | { readonly kind: 'only-defence'; readonly turns: number }
  | { readonly kind: 'takes-queen' }
  /** After this turn the queen stands and cannot be taken at once, as she could after some other. */
  | { readonly kind: 'saves-queen' }
  /** Nothing can be proved; the search likes it best. */
  | { readonly kind: 'best-chances' };

export interface Hint {
  readonly turn: Turn;
  readonly reason: HintReason;
  /** What sets the turn apart from a worse one. Null if no idea does, or if a forced result is the reason. */
  readonly idea: Contrast | null;
  /** The player's winning chances after it, in whole per cent. */
  readonly chances: number;
  /** The turn, and the play expected after it. */
  readonly line: readonly Turn[];
}

/** A reason is only of use if the player can check it, so it looks no further than this many turns each. */
export const TURNS_EXPLAINED = 3;

/** For the search that ranks the other turns, which comes after the hint's deadline: about 30 ms. */
const RIVAL_NODES = 60_000;
/** A turn is called worse only if it gives up this much of the winning chances. */
const LEAST_GAP = 0.03;
const FORCED_REASONS: readonly HintReason['kind'][] = ['wins', 'resists', 'only-turn', 'only-defence'];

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

function onlyDefence(position: Position, turn: Turn, others: readonly Turn[]): HintReason | undefined {
  const lasts = (played: Turn): number => lossAfter(position, played, TURNS_EXPLAINED);
  const turns = Math.max(...others.map(lasts));
  return turns < lasts(turn) ? { kind: 'only-defence', turns } : undefined;
}

/**
 * A gain is named only if it is forced, comes about along the line shown, and is not given back within the
 * turns explained. It is dated by the first turn that secures it.
 */
function seedsWon(position: Position, line: readonly Turn[]): HintReason | undefined {
  const held = (plies: number): number =>
    seedsHeld(line.slice(0, plies).reduce(applyTurn, position), position.toMove);
  const gains = Array.from({ length: TURNS_EXPLAINED }, (_, index) =>
    Math.min(sureGain(position, line[0]!, index + 1), held(2 * index + 2) - held(0)),
  );
  const seeds = gains.at(-1)!;
  return seeds > 0
    ? { kind: 'wins-seeds', seeds, turns: gains.findIndex((gain) => gain >= seeds) + 1 }
    : undefined;
}

function queenReason(position: Position, turn: Turn, others: readonly Turn[]): HintReason | undefined {
  if (takesQueen(position, turn)) return { kind: 'takes-queen' };
  return savesQueen(position, turn, others) ? { kind: 'saves-queen' } : undefined;
}

function reasonFor(situation: Situation, { line, score }: SearchResult, others: readonly Turn[]): HintReason {
  const { position, drawingKeys, turnsLeft } = situation;
  const turn = line[0]!;
  if (isDecisive(score) && score > 0) return { kind: 'wins', turns: turnsToWin(score) };
  if (others.length === 0) return { kind: 'only-turn' };
  if (isDecisive(score)) return { kind: 'resists', turns: turnsToWin(score) };
  // The proofs know nothing of draws, which could cut their lines short.
  if (drawingKeys.length > 0 || turnsLeft <= 2 * TURNS_EXPLAINED) return { kind: 'best-chances' };
  return (
    onlyDefence(position, turn, others) ??
    queenReason(position, turn, others) ??
    seedsWon(position, line) ?? { kind: 'best-chances' }
  );
}

/** Sets the hinted line against the best of the clearly worse turns that an idea tells it from at once. */
function ideaBehind(
  situation: Situation,
  line: readonly Turn[],
  among: (turn: Turn) => boolean,
): Contrast | null {
  const { position } = situation;
  const plan = {
    weights: tunedWeights(position.rules),
    among,
    shouldStop: (nodes: number) => nodes >= RIVAL_NODES,
  };
  const ranked = searchLines(situation, plan, Infinity);
  const chancesOf = ({ score }: SearchResult): number => winningChances(score, position);
  const hinted = ranked.find((result) => beginsWith(result.line[0]!, line[0]!))!;
  for (const rival of ranked.filter((result) => chancesOf(hinted) - chancesOf(result) >= LEAST_GAP)) {
    const contrast = explain(position, line, rival.line);
    if (contrast) return contrast;
  }
  return null;
}

/** The best turn that begins with `pending`. There must be one. */
export function findHint(situation: Situation, pending: Move | null, shouldStop: ShouldStop): Hint {
  const { position } = situation;
  const among = (turn: Turn): boolean => pending === null || beginsWith(turn, pending);
  const result = search(situation, { weights: tunedWeights(position.rules), among, shouldStop });
  const turn = result.line[0]!;
  const others = legalTurns(position).filter((other) => among(other) && !beginsWith(other, turn));
  const chances = Math.round(100 * winningChances(result.score, position));
  const reason = reasonFor(situation, result, others);
  const idea = FORCED_REASONS.includes(reason.kind) ? null : ideaBehind(situation, result.line, among);
  return { turn, reason, idea, chances, line: result.line };
}
