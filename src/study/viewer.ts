import {
  accept,
  currentPosition,
  findTurn,
  gameOutcome,
  lineOf,
  mainLine,
  newGame,
  nodesAlong,
  readMove,
  refuse,
  traceMove,
  withLine,
  type Game,
  type GameTree,
  type Move,
  type MoveRefusal,
  type Position,
  type Result,
  type Trace,
  type Turn,
  type TurnNode,
} from '../rules/index.js';

/** The one viewer behind lessons, previews, puzzles, retries, reviews, imports and analysis boards. */

/** A tree of turns, and a cursor in that tree. */
export interface Viewer {
  readonly tree: GameTree;
  /** The turns that lead to the position shown. */
  readonly path: readonly Turn[];
  /** A turn from that position, stopped at a question. */
  readonly pending: Move | null;
}

export const STEPS = ['first', 'back', 'forward', 'last'] as const;
export type Step = (typeof STEPS)[number];

/** Opens a game after `played` turns, by default all of them. */
export function viewerOf({ positions, turns }: Game, played?: number): Viewer {
  return { tree: { start: positions[0]!, next: lineOf(turns) }, path: turns.slice(0, played), pending: null };
}

/** The game up to the position shown. */
export function gameOf({ tree, path }: Viewer): Game {
  return newGame(tree.start, path);
}

export function positionOf(viewer: Viewer): Position {
  return currentPosition(gameOf(viewer));
}

/** The turns that the tree holds from the position shown, the main line first. */
export function turnsAhead({ tree, path }: Viewer): readonly TurnNode[] {
  return (nodesAlong(tree, path).at(-1) ?? tree).next;
}

/** The last `count` turns that led to the board shown. A turn that is stopped at a question counts as one. */
export function lastTraces(viewer: Viewer, count = 1): Trace[] {
  const { turns, positions } = gameOf(viewer);
  const moves = viewer.pending ? [...turns, viewer.pending] : turns;
  const first = Math.max(0, moves.length - count);
  return moves.slice(first).map((move, index) => traceMove(positions[first + index]!, move));
}

/** Plays a move as it was typed or tapped. A turn that the tree holds is followed, and any other is added. */
export function play<Shown extends Viewer>(viewer: Shown, text: string): Result<Shown, MoveRefusal> {
  const game = gameOf(viewer);
  if (gameOutcome(game)) return refuse({ reason: 'no-turn-left' });
  const move = readMove(currentPosition(game), text, viewer.pending);
  if (!move.ok) return move;
  const turn = findTurn(currentPosition(game), move.value)?.turn;
  if (!turn) return accept({ ...viewer, pending: move.value });
  const path = [...viewer.path, turn];
  const isHeld = nodesAlong(viewer.tree, path).length === path.length;
  return accept({ ...viewer, tree: isHeld ? viewer.tree : withLine(viewer.tree, path), path, pending: null });
}

/** Plays written moves one after another, as far as they are legal. */
export function playAll<Shown extends Viewer>(viewer: Shown, moves: readonly string[]): Shown {
  const played = moves.length > 0 && play(viewer, moves[0]!);
  return played && played.ok ? playAll(played.value, moves.slice(1)) : viewer;
}

/** Puts the cursor after `played` turns of the line shown. */
export function seek<Shown extends Viewer>(viewer: Shown, played: number): Shown {
  const line = [...viewer.path, ...mainLine({ next: turnsAhead(viewer) })];
  return { ...viewer, path: line.slice(0, Math.max(0, played)), pending: null };
}

/** The counts of turns after which the line shown has side lines. */
export function forksOf(viewer: Viewer): number[] {
  const nodes = [viewer.tree, ...nodesAlong(viewer.tree, seek(viewer, Infinity).path)];
  return nodes.flatMap(({ next }, played) => (next.length > 1 ? [played] : []));
}

/** Going back from a question takes back only the turn that asked it. The last step stops early at a side line. */
export function step<Shown extends Viewer>(viewer: Shown, where: Step): Shown {
  const played = viewer.path.length;
  const last = forksOf(viewer).find((fork) => fork > played) ?? Infinity;
  const stops = { first: 0, back: viewer.pending ? played : played - 1, forward: played + 1, last };
  return seek(viewer, stops[where]);
}
