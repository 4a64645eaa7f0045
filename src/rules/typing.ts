import { isEnd, isSilent, numberOf, signsOf, type Sign, type SpelledSign } from './spelling.js';
import { plainText } from './text.js';

/** Reads a move as people and phones write it, or as a button names it. One word that is not understood leaves it unread. */

/** What someone typed, before it is checked against a position. */
export interface TypedMove {
  /** Absent when only signs were typed, as in the answer to a question. */
  readonly pit?: { readonly row: 'front' | 'back'; readonly number: number };
  readonly signs: readonly Sign[];
}

/** Longer text is refused unread, which bounds the work of every regular expression here. */
const MAX_MOVE_LENGTH = 200;

/** Rewrites, applied in order to lower-case text without accents. Patterns that scan far are anchored, to keep the time linear. */
const TIDYING: readonly (readonly [RegExp, string])[] = [
  [/🅰/gu, 'a'],
  [/🅱/gu, 'b'],
  [/[’ʼ]/g, "'"],
  // French elisions, and the sign for "number".
  [/\b(s'il|j'|[dl]'(?=[ab][1-8])|n ?°|no\.?(?=\d))/g, ''],
  // A smiley, whose mouth could be read as droite or whose eyes as stay.
  [/ [:;=]-?[d)]+$/, ''],
  // An autocomplete suggestion: the written move, then a label for its last decision alone.
  [/([ab][1-8][lr][lr>=*]*) — .*/, '$1'],
  // Discord's quotation, the brackets of a placeholder, and the number of a turn in a record.
  [/^>+ (?=.*\d)/, ''],
  [/^<(\D*\d.*)>$/, '$1'],
  [/^\W*\d+[.):]+(?= [ab]?[1-8]|[ab][1-8])/, ''],
  // What labels add: the seeds taken, and the pit where they enter.
  [/^(\D*\d.*?)(\+ ?\d+|(takes?|prendre|prends?)\b( ?\d+)?)( seeds?| graines?)?/, '$1'],
  [/(?<=left|right|gauche|droite) \(a[18]\)/, ''],
];

/** An arrow typed with a dash, a word with its apostrophe if it has one, or any other one character. */
const WORD = /<--?|--?>|=>|[a-z]+(?:'[a-z]+)?|\S/gu;

function wordsOf(text: string): string[] {
  // A keycap is a digit with a mark on it, as an accent is.
  const bare = plainText(text).normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();
  const line = bare.replace(/\s+/g, ' ').trim();
  const tidy = TIDYING.reduce((sofar, [pattern, replacement]) => sofar.replace(pattern, replacement), line);
  return (tidy.match(WORD) ?? []).filter((word) => !isSilent(word));
}

function isInLetters({ text }: SpelledSign): boolean {
  return /^[a-z]/.test(text);
}

/** Undefined if a word is not understood. Letters run together only in notation: after "left", `gg` is a word. */
function signsIn(words: readonly string[]): SpelledSign[] | undefined {
  const read = words.map(signsOf);
  const isSpelledOut = read.some((signs) => signs?.length === 1 && /^[a-z]{2}/.test(signs[0]!.text));
  const runsOn = read.slice(1).some((signs) => signs && signs.length > 1);
  return read.includes(undefined) || (isSpelledOut && runsOn) ? undefined : read.flatMap((signs) => signs!);
}

/** An arrow beside the word that means the same only repeats it. */
function withoutRepeats([first, second, ...rest]: readonly SpelledSign[]): Sign[] {
  if (!first || !second) return first ? [first.sign] : [];
  const repeats = first.sign === second.sign && isInLetters(first) !== isInLetters(second);
  return [first.sign, ...withoutRepeats(repeats ? rest : [second, ...rest])];
}

/** In "sow 6 left" and "6 sow left", the word is a plain verb and not the choice at the queen. */
function isVerb(spelled: SpelledSign | undefined): boolean {
  return spelled?.sign === '>' && isInLetters(spelled);
}

/** The signs round a pit, in the order of the turn. Only the first direction may come before the pit. */
function signsAround(before: readonly SpelledSign[], after: readonly SpelledSign[]): Sign[] | undefined {
  const leading = before.filter((spelled) => !isVerb(spelled));
  const sowsThatWay = isVerb(after[0]) && (isEnd(after[1]?.sign) || after[1]?.sign === '> or R');
  const signs = withoutRepeats([...leading, ...after.slice(sowsThatWay ? 1 : 0)]);
  if (leading.length === 0) return signs;
  // `d3` is another notation's pit, and in "👉 6 left" the finger may only point at the move.
  const isLetter = leading.some(({ text }) => /^[a-z]$/.test(text));
  const isOneWay = withoutRepeats(leading).length === 1 && isEnd(signs[0]);
  const mayPoint = !leading.some(isInLetters) && isEnd(signs[1]);
  return isOneWay && !isLetter && !mayPoint ? signs : undefined;
}

export function readTyped(text: string): TypedMove | undefined {
  if (text.length > MAX_MOVE_LENGTH) return undefined;
  const words = wordsOf(text);
  const place = words.findIndex((word) => numberOf(word) > 0);
  if (place < 0) {
    const answer = signsIn(words);
    return answer?.length ? { signs: withoutRepeats(answer) } : undefined;
  }

  // The letter of the front row needs no reading: it is silent, as the French "à" is.
  const row = words[place - 1] === 'b' ? 'back' : 'front';
  const before = signsIn(words.slice(0, row === 'back' ? place - 1 : place));
  const after = signsIn(words.slice(place + 1));
  const signs = before && after && signsAround(before, after);
  return signs && { pit: { row, number: numberOf(words[place]!) }, signs };
}
