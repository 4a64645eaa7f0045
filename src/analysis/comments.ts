import type { Branches, GameTree } from '../rules/index.js';

/** In all, for one stored game. */
export const COMMENT_CHARACTERS = 50_000;

/** Keeps as much of the comments as fits, from the first turn on, and leaves out control characters. */
export function withStorableComments(tree: GameTree): { tree: GameTree; isCut: boolean } {
  let room = COMMENT_CHARACTERS;
  function clipped<Node extends Branches>(node: Node): Node {
    const comment = node.comment?.slice(0, Math.max(room, 0)).replace(/[^\P{Cc}\n]|\p{Cs}/gu, ' ');
    room -= node.comment?.length ?? 0;
    return { ...node, comment, next: node.next.map(clipped) };
  }
  return { tree: clipped(tree), isCut: room < 0 };
}

/** Whether there is more to a game than its main line. */
export function isAnnotated({ comment, next }: Branches): boolean {
  return Boolean(comment) || next.length > 1 || next.some((node) => Boolean(node.mark) || isAnnotated(node));
}
