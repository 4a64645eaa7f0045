import { channelName } from './chat.js';
import { element, type Child } from './dom.js';
import { playerById, setup, words } from './state.js';
import { timestamp } from './timestamps.js';

type Rule = readonly [pattern: RegExp, build: (...groups: string[]) => Node | string];

const DISCORD_LINK = /^https:\/\/discord\.com\/channels\/[^/]+\/(\d+)(?:\/(\d+))?$/;

/** Leads to a channel of the page, or to a message in it. */
export function jump(channel: string, message: string, className: string, ...children: Child[]): HTMLElement {
  const button = element('button', { type: 'button', className }, ...children);
  Object.assign(button.dataset, { channel, message });
  return button;
}

/** A link into Discord stays on the page and, as there, shows its channel's name if it has no text. */
export function link(url: string, ...children: (Node | string)[]): HTMLElement {
  const [, channel, message = ''] = DISCORD_LINK.exec(url) ?? [];
  const hasText = children.length > 0;
  if (!channel)
    return element('a', { href: url, target: '_blank', rel: 'noreferrer' }, ...children, !hasText && url);
  if (hasText) return jump(channel, message, 'link', ...children);
  return jump(channel, message, 'mention', channelName(channel), message && ` › ${words().message}`);
}

function mention(text: string): Node {
  return element('span', { className: 'mention' }, text);
}

function commandMention(path: string): Node {
  const button = element('button', { type: 'button', className: 'mention' }, `/${path}`);
  button.dataset.command = `/${path} `;
  return button;
}

function wrap(tag: 'strong' | 'em' | 'u' | 's'): Rule[1] {
  return (inner) => element(tag, {}, ...inlineMarkdown(inner));
}

/** Tried in this order at each position. Inside emphasis, an escaped character never closes it. */
const RULES: readonly Rule[] = [
  [/\\([^\p{L}\p{N}\s])/uy, (character) => character],
  [/(``?)([^`].*?)\1(?!`)/sy, (_ticks, code) => element('code', {}, code)],
  [/<@!?(\d+)>/y, (id) => mention(`@${id === setup.bot.id ? setup.bot.name : (playerById(id)?.name ?? id)}`)],
  [/<#(\d+)>/y, (id) => jump(id, '', 'mention', channelName(id))],
  [/<\/([^:<>]+):\d+>/y, commandMention],
  [/<t:(-?\d{1,12})(?::([tTdDfFR]))?>/y, (seconds, style = 'f') => timestamp(Number(seconds) * 1000, style)],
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
  for (const [pattern, build] of RULES) {
    pattern.lastIndex = position;
    const match = pattern.exec(text);
    if (match) return [build(...match.slice(1)), match[0].length];
  }
  return [text.charAt(position), 1];
}

export function inlineMarkdown(text: string): (Node | string)[] {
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
