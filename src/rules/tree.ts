/** A game with its side lines and comments. A node is addressed by its path: the turns that lead to it. */
import type { Position } from './position.js';
import type { Move, Turn } from './turn.js';

export interface Branches {
  readonly comment?: string;
  /** The main line first, then the side lines. */
  readonly next: readonly TurnNode[];
}

export interface TurnNode extends Branches {
  readonly turn: Turn;
  /** An annotator's mark, such as `!` or `?!`. */
  readonly mark?: string;
}

export interface GameTree extends Branches {
  readonly start: Position;
}

function isPlayedBy(node: TurnNode, move: Move): boolean {
  const { pit, direction, choices } = node.turn;
  return pit === move.pit && direction === move.direction && choices.join() === move.choices.join();
}

/** The nodes that a path passes through, for as long as the tree holds it. */
export function nodesAlong(from: Branches, path: readonly Move[]): TurnNode[] {
  const nodes: TurnNode[] = [];
  for (const move of path) {
    const node = (nodes.at(-1) ?? from).next.find((each) => isPlayedBy(each, move));
    if (!node) break;
    nodes.push(node);
  }
  return nodes;
}

export function mainLine(from: Branches): Turn[] {
  const turns = [];
  for (let node = from.next[0]; node; node = node.next[0]) turns.push(node.turn);
  return turns;
}

/** The branches of a single line of turns. */
export function lineOf(turns: readonly Turn[]): TurnNode[] {
  return turns.reduceRight<TurnNode[]>((next, turn) => [{ turn, next }], []);
}

/** Adds branches after those that are there. Lines that begin alike share their first turns. */
export function merged(branches: readonly TurnNode[], added: readonly TurnNode[]): TurnNode[] {
  const all = [...branches];
  for (const node of added) {
    const index = all.findIndex((each) => isPlayedBy(each, node.turn));
    const known = all[index];
    if (!known) all.push(node);
    else {
      const comment = [known.comment, node.comment].filter(Boolean).join(' ');
      all[index] = { ...node, ...known, ...(comment && { comment }), next: merged(known.next, node.next) };
    }
  }
  return all;
}

export function withLine(tree: GameTree, turns: readonly Turn[]): GameTree {
  return { ...tree, next: merged(tree.next, lineOf(turns)) };
}

/** Removes the last turn of `path`, and all that follows it. */
export function withoutLine<Node extends Branches>(from: Node, [move, ...rest]: readonly Move[]): Node {
  const next = from.next.flatMap((node) => {
    if (!move || !isPlayedBy(node, move)) return [node];
    return rest.length > 0 ? [withoutLine(node, rest)] : [];
  });
  return { ...from, next };
}

export function withMainLine<Node extends Branches>(from: Node, [move, ...rest]: readonly Move[]): Node {
  const main = move && from.next.find((node) => isPlayedBy(node, move));
  if (!main) return from;
  return { ...from, next: [withMainLine(main, rest), ...from.next.filter((node) => node !== main)] };
}

export function countTurns({ next }: Branches): number {
  return next.reduce((sum, node) => sum + 1 + countTurns(node), 0);
}

/** How deep side lines lie within side lines: 0 for a game without any. */
export function nestingOf({ next }: Branches): number {
  return Math.max(0, ...next.map((node, index) => nestingOf(node) + Math.min(index, 1)));
}
