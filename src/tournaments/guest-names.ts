/** Guests' names, as an organiser types or pastes them. */
import { accept, refuse } from '../rules/index.js';
import type { Attempt } from './refusals.js';

/** As long as a member's name can be. */
const LONGEST_NAME = 32;

/** A server knows a guest by name, whatever its capitals, accents or hyphens. */
export function guestKey(name: string): string {
  return name
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');
}

/** A command's option joins pasted lines with spaces, so a list's numbers and bullets part names too. */
const SEPARATOR = /[\r\n\u2028,;，、•·▪●]|\s(?:et|and|&|\/|[-–*])\s|(?:^|\s)\d+ ?[.)°]\s/u;

/** Numbering, bullets, ticks, quotes and a closing full stop. A final initial keeps its own. */
const TRIMMINGS = /^(?:\d+[\s.)°:-]+|[^\p{L}\p{N}<])+|(?:(?<!\s\p{L})\.|[^\p{L}\p{N}\p{M}.)>])+$/gu;

export function readGuests(text: string): Attempt<string[]> {
  const visible = text.normalize('NFC').replace(/\p{Cf}/gu, '');
  // Rows pasted from a spreadsheet have a name's parts in their columns. One row has a name in each.
  const parts = (/[\r\n]/.test(visible.trim()) ? visible : visible.replaceAll('\t', ',')).split(SEPARATOR);
  const names = parts
    .map((part) => part.replace(/[\s\p{Cc}]+/gu, ' ').replace(TRIMMINGS, ''))
    .filter((name) => /\p{L}|<@/u.test(name));
  const mention = names.find((name) => name.includes('<@'));
  if (mention) return refuse({ reason: 'guest-is-member' });
  const unreadable = names.length === 0 ? text : names.find((name) => [...name].length > LONGEST_NAME);
  return unreadable === undefined
    ? accept(names)
    : refuse({ reason: 'guest-name-unreadable', text: unreadable, most: LONGEST_NAME });
}
