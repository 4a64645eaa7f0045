import { plainText } from './text.js';
import type { Choice } from './turn.js';

/** What someone typed, before it is held against a position. */
export interface Spelling {
  /** Absent when only signs were typed, as in the answer to a question. */
  readonly pit?: { readonly row: 'front' | 'back'; readonly number: number };
  readonly signs: readonly Choice[];
}

const WORDS: Readonly<Record<Choice, readonly string[]>> = {
  L: ['l', 'g', '←', '⬅', 'left', 'gauche'],
  R: ['r', 'd', '→', '➡', 'right', 'droite'],
  '>': ['>', 'sow', 'semer'],
  '=': ['=', 'stay', 'rester'],
};

const SIGNS = new Map(
  Object.entries(WORDS).flatMap(([sign, words]) => words.map((word) => [word, sign as Choice] as const)),
);
const SIGN = new RegExp([...SIGNS.keys()].sort((one, other) => other.length - one.length).join('|'), 'g');

const MAX_LENGTH = 200;

export function readSpelling(text: string): Spelling | undefined {
  if (text.length > MAX_LENGTH) return undefined;
  const compact = plainText(text).toLowerCase().replace(/[\s*]/g, '');
  const [start = '', row, number] = /^([ab])?([1-8])/.exec(compact) ?? [];
  const rest = compact.slice(start.length);
  const words = rest.match(SIGN) ?? [];
  if (compact === '' || words.join('') !== rest) return undefined;
  const signs = words.map((word) => SIGNS.get(word)!);
  return number ? { pit: { row: row === 'b' ? 'back' : 'front', number: Number(number) }, signs } : { signs };
}
