import type { Choice } from './turn.js';

/** The words and signs in which a move may be typed, in French or English. */

/** A typed `>` is our sign for sowing on and the Bao club's for `R`: only the position can tell. */
export type Sign = Choice | '> or R';

const SPELLINGS: readonly (readonly [Sign, readonly string[]])[] = [
  ['L', ['l', 'g', 'left', 'gauche', '<', '<-', '<--', ...'←⬅⇦⇐⟵◀👈⇤']],
  ['R', ['r', 'd', 'right', 'droit', 'droite', '->', '-->', '=>', ...'→➡⇨⇒⟶▶👉⮕➔➜⇥']],
  ['> or R', ['>']],
  ['>', ['+', 'sow', 'semer', 'seme']],
  ['=', ['=', 'stay', 'rester', 'reste']],
];

const SIGNS = new Map(SPELLINGS.flatMap(([sign, words]) => words.map((word) => [word, sign] as const)));
const LONGEST_FIRST = [...SIGNS.keys()].sort((one, other) => other.length - one.length);
const SPELLING = new RegExp(LONGEST_FIRST.join('|').replace('+', '\\+'), 'g');

/** Words that never change which move is meant. */
const SMALL_WORDS = new Set(
  `a au avec bout case coup cote dans de depuis du en entre entrer et je joue jouer la le ma merci numero par
   plait pose poser puis ramasse ramasser reine sens sur svp stp te trou vers vous
   and arrow at end enter from her hole i i'd i'll in let's lift move my number on pit place play please queen
   thanks the then to toward towards will with mraha`.split(/\s+/),
);

const PUNCTUATION = /^[\p{P}`´~|∗✱★☆\p{Extended_Pictographic}\p{Emoji_Modifier}]$/u;

const NUMBERS = [
  [...'12345678'],
  ['un', 'deux', 'trois', 'quatre', 'cinq', 'six', 'sept', 'huit'],
  ['one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight'],
];

/** A sign, as it was spelled. */
export interface SpelledSign {
  readonly sign: Sign;
  readonly text: string;
}

export function isEnd(sign: Sign | undefined): sign is 'L' | 'R' {
  return sign === 'L' || sign === 'R';
}

export function isSilent(word: string): boolean {
  return !SIGNS.has(word) && (SMALL_WORDS.has(word) || PUNCTUATION.test(word));
}

/** From 1 to 8, or 0 if the word is no pit's number. */
export function numberOf(word: string): number {
  return Math.max(...NUMBERS.map((words) => words.indexOf(word))) + 1;
}

/** Undefined unless the whole word is made of signs, as `left` and `rlr` are. */
export function signsOf(word: string): SpelledSign[] | undefined {
  const parts = word.match(SPELLING) ?? [];
  // Nobody writes notation in two languages at once: `dr` is short for droite, and not two signs.
  const mixesLanguages =
    parts.some((part) => /^[lr]$/.test(part)) && parts.some((part) => /^[gd]$/.test(part));
  if (parts.join('') !== word || mixesLanguages) return undefined;
  return parts.map((text) => ({ sign: SIGNS.get(text)!, text }));
}
