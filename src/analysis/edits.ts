import {
  accept,
  countTurns,
  gameOutcome,
  lineOf,
  mainLine,
  MAX_RECORD_NESTING,
  MAX_RECORD_TURNS,
  nestingOf,
  newGame,
  nodesAlong,
  refuse,
  resultFor,
  withMainLine,
  withoutLine,
  writeMove,
  type AnnotatedRecord,
  type GameTree,
  type MoveRefusal,
  type Position,
  type Result,
  type Side,
} from '../rules/index.js';
import { play, playAll, seek, type Viewer } from '../study/viewer.js';

/** An analysis board: a viewer whose tree its owner edits, and which can be exported as a record. */
export interface Board extends Viewer, AnnotatedRecord {
  /** Who sits at the bottom. In a game it is the mover, whose left and right the buttons name. */
  readonly bottom: Side | 'mover';
  readonly showsOpenings: boolean;
}

export type BoardRefusal =
  MoveRefusal | { readonly reason: 'analysis-full' | 'analysis-too-deep'; readonly most: number };

/** Opens on the position after `played` turns of the main line, by default all of them. */
export function boardOfRecord(
  { tree, result, tags }: AnnotatedRecord,
  bottom: Board['bottom'],
  played?: number,
): Board {
  return {
    tree,
    result,
    tags,
    path: mainLine(tree).slice(0, played),
    pending: null,
    bottom,
    showsOpenings: false,
  };
}

export function boardOfPosition(start: Position): Board {
  return boardOfRecord({ tree: { start, next: [] }, result: '*', tags: {} }, 'mover');
}

export function isOnMainLine({ tree, path }: Board): boolean {
  const nodes = nodesAlong(tree, path);
  return nodes.every((node, index) => node === (nodes[index - 1] ?? tree).next[0]);
}

/** A result that was written down, such as a resignation, holds only for the main line that it came with. */
function withTree(board: Board, tree: GameTree): Board {
  const turns = mainLine(tree);
  if (turns.map(writeMove).join() === mainLine(board.tree).map(writeMove).join()) return { ...board, tree };
  const outcome = gameOutcome(newGame(tree.start, turns));
  const tags = Object.fromEntries(Object.entries(board.tags).filter(([name]) => name !== 'Termination'));
  return { ...board, tree, result: outcome ? resultFor(outcome.winner) : '*', tags };
}

/** A board has the limits of a record, so that it can be stored as one. */
function edited(board: Board, { tree, path, pending }: Viewer): Result<Board, BoardRefusal> {
  if (countTurns(tree) > MAX_RECORD_TURNS) return refuse({ reason: 'analysis-full', most: MAX_RECORD_TURNS });
  if (nestingOf(tree) > MAX_RECORD_NESTING)
    return refuse({ reason: 'analysis-too-deep', most: MAX_RECORD_NESTING });
  return accept({ ...withTree(board, tree), path, pending });
}

/** Plays a move, and adds the `sequel` after it, to be stepped through. */
export function playOnBoard(
  board: Board,
  text: string,
  sequel: readonly string[] = [],
): Result<Board, BoardRefusal> {
  const played = play(board, text);
  return played.ok ? edited(board, { ...played.value, tree: playAll(played.value, sequel).tree }) : played;
}

/** Makes the line shown the main line. */
export function promote(board: Board): Result<Board, BoardRefusal> {
  return edited(board, { tree: withMainLine(board.tree, board.path), path: board.path, pending: null });
}

/** Deletes the last turn shown, and all that follows it. */
export function prune(board: Board): Result<Board, BoardRefusal> {
  return edited(board, {
    tree: withoutLine(board.tree, board.path),
    path: board.path.slice(0, -1),
    pending: null,
  });
}

/** The whole of the line shown, as a game of its own. */
export function lineShown(board: Board): AnnotatedRecord {
  return withTree(board, { start: board.tree.start, next: lineOf(seek(board, Infinity).path) });
}
