import { readSpelling } from './spelling.js';
import { plainText } from './text.js';

export const GAME_RESULTS = ['1-0', '0-1', '1/2-1/2', '*'] as const;
export type GameResult = (typeof GAME_RESULTS)[number];

export type Tags = Readonly<Record<string, string>>;

/** The text of a record taken apart, before any turn is held against the rules. */
export interface RecordParts {
  readonly tags: Tags;
  readonly turns: readonly string[];
  /** The result written after the turns, if any. */
  readonly result: GameResult | undefined;
}

// The bounds keep the search linear on a file full of opening brackets.
const TAG = /\[\s{0,9}([a-z]\w{0,39})\s{0,9}["“”«']((?:[^\n\\]|\\.){0,1000}?)["“”»']\s{0,9}\]/iy;
const MOVE_NUMBER = /(?<=^|\s)\d{1,3} ?[.)]+/g;

export function readResult(text: string): GameResult | undefined {
  const plain = text
    .trim()
    .replace(/[\u2010-\u2015\u2212]/g, '-')
    .replaceAll('\u2044', '/');
  return GAME_RESULTS.find((result) => result === plain);
}

/** One pass, since a tag may hold a brace and a comment may hold a tag. */
function stripTagsAndComments(text: string): { tags: Tags; body: string; bodyAfterTags: number } {
  const tags = new Map<string, string>();
  const lastClose = text.lastIndexOf('}');
  let body = '';
  let bodyAfterTags = 0;
  for (let at = 0; at < text.length; at++) {
    TAG.lastIndex = at;
    const [whole, name, value] = (text[at] === '[' && TAG.exec(text)) || [];
    if (whole && name) {
      if (tags.size === 0) bodyAfterTags = body.length;
      tags.set(name[0]!.toUpperCase() + name.slice(1).toLowerCase(), value!.replace(/\\(.)/g, '$1').trim());
      at += whole.length - 1;
      body += '\n';
    } else if (text[at] === '{' && at < lastClose) {
      at = text.indexOf('}', at);
      body += ' ';
    } else body += text[at];
  }
  return { tags: Object.fromEntries(tags), body, bodyAfterTags };
}

function wordsOf(text: string): string[] {
  return text
    .replace(MOVE_NUMBER, ' ')
    .split(/[\s,;]+/)
    .filter(Boolean);
}

function isTurn(word: string): boolean {
  return readSpelling(word)?.pit !== undefined;
}

/**
 * A line of turns starts with `1.` and a turn, or is mostly turns. Anything else above the turns is a
 * title, so a mistyped first turn is reported instead of being skipped.
 */
function isLineOfTurns(line: string): boolean {
  const words = wordsOf(line.slice(0, 200));
  const turns = words.filter((word) => isTurn(word) || readResult(word));
  if (/^\s*1 ?[.)]/.test(line) && turns.length > 0) return true;
  return turns.length > words.length / 2 || (turns.length * 2 === words.length && words.some(isSignedTurn));
}

function isSignedTurn(word: string): boolean {
  return isTurn(word) && /[^ab\d]/i.test(word);
}

export function readRecordParts(text: string): RecordParts {
  const { tags, body, bodyAfterTags } = stripTagsAndComments(
    text.replace(/\r\n?/g, '\n').replace(/\p{Zs}/gu, ' '),
  );
  const linesOf = (part: string): string[] => plainText(part).replaceAll('```', '\n').split('\n');
  // What stands above the tags is a title whatever it looks like, unless the tags came last.
  const below = linesOf(body.slice(bodyAfterTags));
  const lines = below.some((line) => line.trim()) ? below : linesOf(body);
  const first = lines.findIndex(isLineOfTurns);
  const isTitleAlone = first === -1 && bodyAfterTags > 0 && lines !== below;
  const words = isTitleAlone ? [] : wordsOf(lines.slice(Math.max(first, 0)).join('\n'));
  const result = readResult(words.at(-1) ?? '');
  // A star set apart from its turn carries no information.
  return { tags, turns: (result ? words.slice(0, -1) : words).filter((word) => word !== '*'), result };
}
