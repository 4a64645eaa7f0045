/** The part of Discord's markdown that a bot is likely to write, as DOM nodes. HTML in the text stays text. */
import { channelName } from './chat.js';
import { element, type Child } from './dom.js';
import { playerById, setup, translation, word } from './state.js';

const FORMATS: Partial<Record<string, Intl.DateTimeFormatOptions>> = {
  t: { timeStyle: 'short' },
  d: { dateStyle: 'short' },
  D: { dateStyle: 'long' },
  f: { dateStyle: 'long', timeStyle: 'short' },
  F: { dateStyle: 'full', timeStyle: 'short' },
};

const UNITS = [
  ['year', 31_536_000],
  ['month', 2_592_000],
  ['day', 86_400],
  ['hour', 3600],
  ['minute', 60],
] as const;

function fromNow(date: Date): string {
  const seconds = (date.getTime() - Date.now()) / 1000;
  const [unit, length] = UNITS.find(([, length]) => Math.abs(seconds) >= length) ?? (['second', 1] as const);
  return new Intl.RelativeTimeFormat(translation().language).format(Math.round(seconds / length), unit);
}

/** `style` is one of Discord's letters, of which `R` is relative. */
export function timestamp(milliseconds: number, style: string): HTMLElement {
  const date = new Date(milliseconds);
  const text = style === 'R' ? fromNow(date) : date.toLocaleString(translation().language, FORMATS[style]);
  return element('time', { dateTime: date.toISOString(), className: style === 'R' ? 'relative' : '' }, text);
}

export function refreshTimestamps(): void {
  for (const time of document.querySelectorAll<HTMLTimeElement>('time.relative')) {
    const text = fromNow(new Date(time.dateTime));
    if (time.textContent !== text) time.textContent = text;
  }
}

type InlineRule = readonly [pattern: RegExp, build: (...groups: string[]) => Node | string];

const DISCORD_LINK = /^https:\/\/discord\.com\/channels\/[^/]+\/(\d+)(?:\/(\d+))?$/;

/** Leads to a channel of the page, or to a message in it. */
export function jump(channel: string, message: string, className: string, ...children: Child[]): HTMLElement {
  const button = element('button', { type: 'button', className }, ...children);
  Object.assign(button.dataset, { channel, message });
  return button;
}

/** A link into Discord stays on the page. If it has no text, it shows its channel's name, as Discord does. */
function link(url: string, ...children: (Node | string)[]): HTMLElement {
  const [, channel, message = ''] = DISCORD_LINK.exec(url) ?? [];
  const hasText = children.length > 0;
  if (!channel)
    return element('a', { href: url, target: '_blank', rel: 'noreferrer' }, ...children, !hasText && url);
  if (hasText) return jump(channel, message, 'link', ...children);
  return jump(channel, message, 'mention', channelName(channel), message && ` › ${word('message')}`);
}

function userMention(id: string): Node {
  const name = id === setup.bot.id ? setup.bot.name : (playerById(id)?.name ?? id);
  const mention = element('span', { className: 'mention' }, `@${name}`);
  mention.dataset.user = id;
  return mention;
}

function commandMention(path: string): Node {
  const button = element('button', { type: 'button', className: 'mention' }, `/${path}`);
  button.dataset.command = `/${path} `;
  return button;
}

function wrap(tag: 'strong' | 'em' | 'u' | 's'): InlineRule[1] {
  return (inner) => element(tag, {}, ...inlineMarkdown(inner));
}

/** Tried in this order at each position. Inside emphasis, an escaped character never closes it. */
const INLINE_RULES: readonly InlineRule[] = [
  [/\\([^\p{L}\p{N}\s])/uy, (character) => character],
  [/(``?)([^`].*?)\1(?!`)/sy, (_ticks, code) => element('code', {}, code)],
  [/<@!?(\d+)>/y, userMention],
  [/<#(\d+)>/y, (id) => jump(id, '', 'mention', channelName(id))],
  [/<\/([^:<>]+):\d+>/y, commandMention],
  [/<t:(-?\d{1,12})(?::([tdDfFR]))?>/y, (seconds, style = 'f') => timestamp(Number(seconds) * 1000, style)],
  [/\[((?:\\.|[^\]\\])+)\]\(<?(https?:\/\/[^\s)>]+)>?\)/y, (text, url) => link(url, ...inlineMarkdown(text))],
  [/<(https?:\/\/[^\s>]+)>/y, (url) => link(url)],
  [/(https?:\/\/[^\s<]*[^\s<.,:;"')\]])/y, (url) => link(url)],
  [/\*\*((?:\\.|[^\\])+?)\*\*(?!\*)/sy, wrap('strong')],
  [/__((?:\\.|[^\\])+?)__(?!_)/sy, wrap('u')],
  [/~~((?:\\.|[^\\])+?)~~/sy, wrap('s')],
  [/\*(?!\s)((?:\\.|\*\*|[^\\*])+?)(?<!\s)\*(?!\*)/sy, wrap('em')],
  [/(?<![\p{L}\p{N}])_((?:\\.|[^\\_])+)_(?![\p{L}\p{N}])/suy, wrap('em')],
];

function readAt(text: string, position: number): [node: Node | string, length: number] {
  for (const [pattern, build] of INLINE_RULES) {
    pattern.lastIndex = position;
    const match = pattern.exec(text);
    if (match) return [build(...match.slice(1)), match[0].length];
  }
  return [text.charAt(position), 1];
}

function inlineMarkdown(text: string): (Node | string)[] {
  const nodes: (Node | string)[] = [];
  for (let position = 0; position < text.length;) {
    const [node, length] = readAt(text, position);
    const last = nodes.at(-1);
    if (typeof node === 'string' && typeof last === 'string') nodes[nodes.length - 1] = last + node;
    else nodes.push(node);
    position += length;
  }
  return nodes;
}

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
const BLOCK_RULES: readonly (readonly [pattern: RegExp, build: (block: string) => Node])[] = [
  [/^> .*(?:\n> .*)*/, (block) => element('blockquote', {}, ...markdown(unmarked(block, /^> /).join('\n')))],
  [/^#{1,3} .+/, heading],
  [/^-# .+/, (line) => element('p', { className: 'subtext' }, ...inlineMarkdown(line.slice(3)))],
  [/^ *[-*] .+(?:\n *[-*] .+)*/, (block) => element('ul', {}, ...listItems(block))],
  [/^ *\d+\. .+(?:\n *\d+\. .+)*/, (block) => element('ol', { start: parseInt(block) }, ...listItems(block))],
];

/** Runs up to the next line that begins another kind of block. */
const PARAGRAPH = /^[^]*?(?=\n(?:> |#{1,3} |-# | *[-*] | *\d+\. )|$)/;

function readBlock(text: string): [node: Node, length: number] {
  for (const [pattern, build] of BLOCK_RULES) {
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

export function markdown(text: string): Node[] {
  // Splitting on a group leaves the code at the odd places.
  return text
    .split(/\n?(?<!\\)```(?:[\w-]*\n)?([^]+?)\n?```\n?/)
    .flatMap((part, index) => (index % 2 ? [element('pre', { tabIndex: 0 }, part)] : blocks(part)));
}
