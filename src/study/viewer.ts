/** An analysis board: a tree of turns, and a place in it. */
import {
  accept,
  addTurn,
  countTurns,
  currentPosition,
  findTurn,
  gameOutcome,
  lineOf,
  mainLine,
  MAX_RECORD_NESTING,
  MAX_RECORD_TURNS,
  nestingOf,
  newGame,
  nodesAlong,
  readMove,
  readTurn,
  refuse,
  resultFor,
  withLine,
  withMainLine,
  withoutLine,
  writeMove,
  type AnnotatedRecord,
  type Branches,
  type Game,
  type GameTree,
  type Move,
  type MoveRefusal,
  type Position,
  type Result,
  type Side,
  type Turn,
} from '../rules/index.js';

export interface Board {
  readonly record: AnnotatedRecord;
  /** The turns that lead to the position shown. */
  readonly path: readonly Turn[];
  /** A turn from there, stopped at a question. */
  readonly pending: Move | null;
  /** Who sits at the bottom. In a game it is the mover, whose left and right the buttons name. */
  readonly bottom: Side | 'mover';
  readonly showsOpenings: boolean;
}

export type BoardRefusal =
  MoveRefusal | { readonly reason: 'analysis-full' | 'analysis-too-deep'; readonly most: number };

export const STEPS = ['first', 'back', 'forward', 'last'] as const;
export type Step = (typeof STEPS)[number];

/** Opens on the position after `played` turns of the main line, by default all of them. */
export function boardOfRecord(
  { tree, result, tags }: AnnotatedRecord,
  bottom: Board['bottom'],
  played?: number,
): Board {
  const path = mainLine(tree).slice(0, played);
  return { record: { tree, result, tags }, path, pending: null, bottom, showsOpenings: false };
}

export function boardOfPosition(start: Position): Board {
  return boardOfRecord({ tree: { start, next: [] }, result: '*', tags: {} }, 'mover');
}

/** The game up to the position shown. */
export function gameOf({ record, path }: Board): Game {
  return newGame(record.tree.start, path);
}

export function sideAtBottom({ bottom }: Board, game: Game): Side {
  return bottom === 'mover' ? (gameOutcome(game)?.winner ?? currentPosition(game).toMove) : bottom;
}

export function branchesOf({ record, path }: Board): Branches {
  return nodesAlong(record.tree, path).at(-1) ?? record.tree;
}

export function isOnMainLine({ record, path }: Board): boolean {
  const nodes = nodesAlong(record.tree, path);
  return nodes.every((node, index) => node === (nodes[index - 1] ?? record.tree).next[0]);
}

/** A result that was written down, such as a resignation, holds only for the main line that it came with. */
function withTree(record: AnnotatedRecord, tree: GameTree): AnnotatedRecord {
  const turns = mainLine(tree);
  if (turns.map(writeMove).join() === mainLine(record.tree).map(writeMove).join()) return { ...record, tree };
  const outcome = gameOutcome(newGame(tree.start, turns));
  const tags = Object.fromEntries(Object.entries(record.tags).filter(([name]) => name !== 'Termination'));
  return { tree, result: outcome ? resultFor(outcome.winner) : '*', tags };
}

/** The limits are those of a record, so that every board can be exported and read back. */
function replanted(board: Board, tree: GameTree, path: readonly Turn[]): Result<Board, BoardRefusal> {
  if (countTurns(tree) > MAX_RECORD_TURNS) return refuse({ reason: 'analysis-full', most: MAX_RECORD_TURNS });
  if (nestingOf(tree) > MAX_RECORD_NESTING)
    return refuse({ reason: 'analysis-too-deep', most: MAX_RECORD_NESTING });
  return accept({ ...board, record: withTree(board.record, tree), path, pending: null });
}

/**
 * Plays a move as it was typed or tapped. A turn that the board already holds is followed, and another begins a side
 * line. The `sequel` is laid out after it, to be stepped through.
 */
export function play(
  board: Board,
  text: string,
  sequel: readonly string[] = [],
): Result<Board, BoardRefusal> {
  let game = gameOf(board);
  if (gameOutcome(game)) return refuse({ reason: 'no-turn-left' });
  const move = readMove(currentPosition(game), text, board.pending);
  if (!move.ok) return move;
  if (!findTurn(currentPosition(game), move.value)) return accept({ ...board, pending: move.value });

  game = addTurn(game, move.value);
  const path = game.turns;
  for (const written of sequel) {
    const turn = readTurn(currentPosition(game), written);
    if (!turn.ok || gameOutcome(game)) break;
    game = addTurn(game, turn.value);
  }
  if (nodesAlong(board.record.tree, game.turns).length === game.turns.length)
    return accept({ ...board, path, pending: null });
  return replanted(board, withLine(board.record.tree, game.turns), path);
}

/** Going back from a question takes back only the turn that asked it. */
export function step(board: Board, where: Step): Board {
  const { path, pending } = board;
  const ahead = mainLine(branchesOf(board));
  const paths = {
    first: [],
    back: pending ? path : path.slice(0, -1),
    forward: [...path, ...ahead.slice(0, 1)],
    last: [...path, ...ahead],
  };
  return { ...board, path: paths[where], pending: null };
}

/** Makes the line shown the main line. */
export function promote(board: Board): Result<Board, BoardRefusal> {
  return replanted(board, withMainLine(board.record.tree, board.path), board.path);
}

/** Deletes the last turn shown, and all that follows it. */
export function prune(board: Board): Result<Board, BoardRefusal> {
  return replanted(board, withoutLine(board.record.tree, board.path), board.path.slice(0, -1));
}

/** The whole of the line shown, as a game of its own. */
export function lineShown(board: Board): AnnotatedRecord {
  const { start } = board.record.tree;
  return withTree(board.record, { start, next: lineOf(step(board, 'last').path) });
}
