/** The words and marks of one game's text. */
import { plainText } from '../text.js';
import { MAX_RECORD_TURNS, RESULT } from './model.js';

/** The first pattern that fits wins. Text that fits none, such as a comma or a dash, only separates tokens. */
const PATTERNS = [
  ['comment', /\{\d+\}/],
  // Brackets hold a remark, and not a side line, if they hold no digit or begin with a word.
  ['aside', /\([^()\d{}]+\)|[([](?=[a-zA-ZÀ-ÿ]{3})[^()[\]{}]+[)\]]/],
  ['result', new RegExp(`${RESULT}(?!\\w)`)],
  ['number', /\d{1,3}(?: ?[.:)][.)]*|-(?= ))(?: \.{2,})?/],
  ['mark', /[!?]+|\$\d+/],
  // A program's note such as `[%clk 0:30]`, who stands better, a win, and a star set apart from its turn.
  ['noise', /\[%[^[\]]*\]|(?<= )(?:\+\/?[-=]|[-=]\/?\+|[±∓∞])|#|\*(?![^ ,;)])/],
  ['open', /[([]/],
  ['close', /[)\]]/],
  ['word', /[^\s,;.!?#$()[\]-]+/],
] as const;

const TOKEN = new RegExp(PATTERNS.map(([, { source }]) => `(${source})`).join('|'), 'g');

export interface Token {
  readonly kind: (typeof PATTERNS)[number][0];
  readonly text: string;
}

/** The longest text of one game, not counting comments and runs of spaces. It allows for turns spelled out in words. */
const MAX_LENGTH = 30 * MAX_RECORD_TURNS;

function squeezed(text: string): string {
  let short = '';
  for (const [, word, gap] of text.trim().matchAll(/([\S\uFEFF]{1,999})(\s*)/g)) {
    short += word + (gap!.includes('\n') ? '\n' : ' ');
    if (short.length > MAX_LENGTH) break;
  }
  return short;
}

/** Drops what chat and word processors put around turns: quotations, code marks, bold, escapes. */
function bare(text: string): string {
  return text
    .replace(/^ ?>+ /gm, '')
    .replace(/[\u2010-\u2015\u2212]/g, '-')
    .replace(/[∗⁎✱✳]/g, '*')
    .replace(/\*{2,}|\\/g, '')
    .replace(/[`"“”«»_|]/g, ' ');
}

/** In a table, the first column numbers the rows with no dot. A bare `1` before the first turn shows that. */
function withDottedNumbers(text: string): string {
  const isTable = /^(?:\s|\{\d+\})*1[ ,;]+[ab]?[1-8]/i.test(text);
  return isTable ? text.replace(/^ *(\d{1,3})(?=[ ,;])/gm, '$1.') : text;
}

/** Undefined if the text is too long to be a game. */
export function tokensOf(written: string): Token[] | undefined {
  const short = squeezed(written);
  // Normalising can turn one character into eighteen, so the length is checked before and after.
  const text = short.length > MAX_LENGTH ? short : plainText(short);
  if (text.length > MAX_LENGTH) return undefined;
  return Array.from(` ${withDottedNumbers(bare(text)).replaceAll('\n', ' ')}`.matchAll(TOKEN), (found) => ({
    kind: PATTERNS[found.indexOf(found[0], 1) - 1]![0],
    text: found[0],
  }));
}
