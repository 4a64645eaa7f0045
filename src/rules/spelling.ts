import { plainText } from './text.js';
import type { Choice } from './turn.js';

/** A typed `>` is our sign for sowing on and the Bao club's for `R`: only the position can tell. */
export type Sign = Choice | '> or R';

/** What someone typed, before it is checked against a position. */
export interface Spelling {
  /** Absent when only signs were typed, as in the answer to a question. */
  readonly pit?: { readonly row: 'front' | 'back'; readonly number: number };
  readonly signs: readonly Sign[];
}

/** Longer text is refused unread, which bounds the work of every regular expression here. */
export const MAX_MOVE_LENGTH = 200;

const WORDS: readonly (readonly [Sign, readonly string[]])[] = [
  ['L', ['l', 'g', 'left', 'gauche', '<', '<-', '<--', ...'←⬅⇦⇐⟵◀👈']],
  ['R', ['r', 'd', 'right', 'droite', '->', '-->', '=>', ...'→➡⇨⇒⟶▶👉⮕➔➜']],
  ['> or R', ['>']],
  ['>', ['+', 'sow', 'semer', 'seme']],
  ['=', ['=', 'stay', 'rester', 'reste']],
];

const SIGNS = new Map(WORDS.flatMap(([sign, words]) => words.map((word) => [word, sign] as const)));
const LONGEST_FIRST = [...SIGNS.keys()].sort((one, other) => other.length - one.length);
const SIGN = new RegExp(LONGEST_FIRST.join('|').replace('+', '\\+'), 'g');

/** Spaces, stars as typed or typeset, and the mark of a win: none says which turn was played. */
const SILENT = /[\s*∗⁎✱★☆#]/g;

/** In "6 sow left", the word is a plain verb and not the choice at the queen. */
export const VERB = /^(sow|semer?)$/;

export function isEnd(sign: Sign | undefined): sign is 'L' | 'R' {
  return sign === 'L' || sign === 'R';
}

/** Reads notation, with any of the spellings of its signs, and nothing else. */
export function readSpelling(text: string): Spelling | undefined {
  if (text.length > MAX_MOVE_LENGTH) return undefined;
  const compact = plainText(text).toLowerCase().replace(SILENT, '');
  const [start = '', row, number] = /^([ab])?([1-8])/.exec(compact) ?? [];
  const rest = compact.slice(start.length);
  const words = rest.match(SIGN) ?? [];
  if (compact === '' || words.join('') !== rest) return undefined;
  const signs = words.map((word) => SIGNS.get(word)!);
  if (!number) return { signs };
  if (VERB.test(words[0] ?? '') && (isEnd(signs[1]) || signs[1] === '> or R')) signs.shift();
  return { pit: { row: row === 'b' ? 'back' : 'front', number: Number(number) }, signs };
}
