import { element } from './dom.js';
import { inlineMarkdown } from './inline-markdown.js';

type Rule = readonly [pattern: RegExp, build: (block: string) => Node];

const LIST_MARK = /^ *(?:[-*]|\d+\.) /;

function unmarked(block: string, mark: RegExp): string[] {
  return block.split('\n').map((line) => line.replace(mark, ''));
}

function listItems(block: string): Node[] {
  return unmarked(block, LIST_MARK).map((item) => element('li', {}, ...inlineMarkdown(item)));
}

function heading(line: string): Node {
  const level = line.indexOf(' ');
  return element(
    level === 1 ? 'h2' : level === 2 ? 'h3' : 'h4',
    {},
    ...inlineMarkdown(line.slice(level + 1)),
  );
}

/** Each pattern takes whole lines. */
const RULES: readonly Rule[] = [
  [/^>>> [^]+/, (block) => element('blockquote', {}, ...markdown(block.slice(4)))],
  [/^> .*(?:\n> .*)*/, (block) => element('blockquote', {}, ...markdown(unmarked(block, /^> /).join('\n')))],
  [/^#{1,3} .+/, heading],
  [/^-# .+/, (line) => element('p', { className: 'subtext' }, ...inlineMarkdown(line.slice(3)))],
  [/^ *[-*] .+(?:\n *[-*] .+)*/, (block) => element('ul', {}, ...listItems(block))],
  [/^ *\d+\. .+(?:\n *\d+\. .+)*/, (block) => element('ol', { start: parseInt(block) }, ...listItems(block))],
];

/** Runs up to the next line that begins another kind of block. */
const PARAGRAPH = /^[^]*?(?=\n(?:>>> |> |#{1,3} |-# | *[-*] | *\d+\. )|$)/;

function readBlock(text: string): [node: Node, length: number] {
  for (const [pattern, build] of RULES) {
    const block = pattern.exec(text)?.[0];
    if (block) return [build(block), block.length];
  }
  const paragraph = PARAGRAPH.exec(text)?.[0] ?? text;
  return [element('p', {}, ...inlineMarkdown(paragraph)), paragraph.length];
}

function blocks(text: string): Node[] {
  const nodes: Node[] = [];
  for (let rest = text; rest;) {
    const [node, length] = readBlock(rest);
    nodes.push(node);
    rest = rest.slice(length + 1);
  }
  return nodes;
}

/** The part of Discord's markdown that a bot is likely to write, as nodes. HTML in the text stays text. */
export function markdown(text: string): Node[] {
  // Splitting on a group leaves the code at the odd places.
  return text
    .split(/\n?(?<!\\)```(?:[\w-]*\n)?([^]+?)\n?```\n?/)
    .flatMap((part, index) => (index % 2 ? [element('pre', { tabIndex: 0 }, part)] : blocks(part)));
}
