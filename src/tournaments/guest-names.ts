/** Guests' names, as an organiser types or pastes them. */
import { accept, refuse } from '../rules/index.js';
import type { Attempt } from './refusals.js';

/** As long as a member's name can be. */
const LONGEST_NAME = 32;

/** A server knows a guest by name, whatever its capitals, accents or hyphens. `Saïd A.` is not `Saïda`. */
export function guestKey(name: string): string {
  return name
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\p{M}'’ʼ]/gu, '')
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .trim();
}

/** A command's option joins pasted lines with spaces, so a list's numbers and bullets part names too. */
const SEPARATOR =
  /[\r\n\u2028,;，、•·▪●]|\s(?:et|and|[-–*&/+|])\s|(?:^|\s)\d+(?: ?[.)°]\s|[-.)](?=\p{L})|\ufe0f?\u20e3)/u;

/** Numbering, bullets, ticks, quotes and a closing full stop. A final initial keeps its own. */
const TRIMMINGS = /^(?:\d+[\s.)°:-]+|[^\p{L}\p{N}<])+|(?:(?<!\s\p{L})\.|[^\p{L}\p{N}\p{M}.)>])+$/gu;

/** The `guestKey` of a column's heading. */
const HEADING = /^(?:(?:noms?|prenoms?|(?:first |last |sur)?names?|joueurs|players|invites|guests)(?: |$))+$/;

/** A label, an address or a phone number, none of which should be posted as a name. */
const MORE_THAN_A_NAME = /[:@]|(?:\d\W?){6}/;

export function readGuests(text: string): Attempt<string[]> {
  const visible = text.normalize('NFC').replace(/\p{Cf}/gu, '');
  // A line that ends in a colon introduces the list.
  const lines = visible.split(/[\r\n]/).filter((line) => /[^\s:]\s*$/.test(line));
  // `ALI, Mohamed` on every line may be one person a line, or two.
  if (lines.length > 1 && lines.every((line) => /\p{L}.*[,;].*\p{L}/u.test(line)))
    return refuse({ reason: 'guest-list-ambiguous', text: lines[0]! });
  // Rows pasted from a spreadsheet have a name's parts in their columns. One row has a name in each.
  const names = lines
    .flatMap((line) => (lines.length > 1 ? line : line.replaceAll('\t', ',')).split(SEPARATOR))
    .map((part) => part.replace(/[\s\p{Cc}]+/gu, ' ').replace(TRIMMINGS, ''))
    .filter((name) => /\p{L}|<@/u.test(name) && !HEADING.test(guestKey(name)));
  if (names.some((name) => name.includes('<@'))) return refuse({ reason: 'guest-is-member' });
  const isUnreadable = (name: string): boolean =>
    [...name].length > LONGEST_NAME || MORE_THAN_A_NAME.test(name);
  const unreadable = names.length === 0 ? text : names.find(isUnreadable);
  return unreadable === undefined
    ? accept(names)
    : refuse({ reason: 'guest-name-unreadable', text: unreadable, most: LONGEST_NAME });
}
