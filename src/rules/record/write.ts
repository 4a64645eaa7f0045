import { writePosition } from '../position-notation.js';
import { startPosition } from '../position.js';
import { lineOf, type Branches, type TurnNode } from '../tree.js';
import { writeMove } from '../turn.js';
import type { AnnotatedRecord, GameRecord } from './model.js';

const LINE_WIDTH = 80;

/** The Comoros and Mayotte are three hours ahead of UTC all year. */
const COMOROS_OFFSET = 3 * 60 * 60 * 1000;

/** The `Date` tag for a time in milliseconds: the day that it was in the Comoros. */
export function recordDate(time: number): string {
  return new Date(time + COMOROS_OFFSET).toISOString().slice(0, 10);
}

function commentOf({ comment }: Branches): string[] {
  return comment ? [`{${comment.replaceAll('}', ')')}}`] : [];
}

/** `count` is how many turns came before, as if South had begun. */
function wordsOf(branches: readonly TurnNode[], count: number): string[] {
  const words: string[] = [];
  // North's turn takes a number only where something parts it from South's.
  let isParted = true;
  for (let [node, ...sideLines] = branches; node; [node, ...sideLines] = node.next, count++) {
    const number = count % 2 === 0 ? `${count / 2 + 1}. ` : isParted ? `${(count + 1) / 2}... ` : '';
    words.push(number + writeMove(node.turn) + (node.mark ?? ''), ...commentOf(node));
    for (const side of sideLines) {
      const inner = wordsOf([side], count);
      inner[0] = `(${inner[0]}`;
      words.push(...inner.slice(0, -1), `${inner.at(-1)})`);
    }
    isParted = sideLines.length > 0 || Boolean(node.comment);
  }
  return words;
}

/** Side lines go in round brackets, and comments in curly ones. */
export function writeAnnotatedRecord({ tree, result, tags }: AnnotatedRecord): string {
  const { start } = tree;
  const setPosition = writePosition(start) !== writePosition(startPosition(start.rules));
  const allTags = {
    Rules: start.rules,
    ...(setPosition && { Position: writePosition(start) }),
    ...tags,
    Result: result,
  };
  const header = Object.entries(allTags).map(
    ([name, value]) =>
      `[${name} "${value.replace(/[\p{Cc}\p{Zl}\p{Zp}]+/gu, ' ').replace(/["\\\]]/g, '\\$&')}"]`,
  );

  const lines: string[] = [];
  for (const word of [...commentOf(tree), ...wordsOf(tree.next, start.toMove === 'south' ? 0 : 1), result]) {
    const last = lines.at(-1);
    lines.push(last && last.length + word.length < LINE_WIDTH ? `${lines.pop()} ${word}` : word);
  }
  return [...header, '', ...lines, ''].join('\n');
}

export function writeRecord({ game, result, tags }: GameRecord): string {
  return writeAnnotatedRecord({
    tree: { start: game.positions[0]!, next: lineOf(game.turns) },
    result,
    tags,
  });
}
