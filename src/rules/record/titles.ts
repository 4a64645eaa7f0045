/** Tells turns from the titles and prose around them, by their look alone. */
import { plainText } from '../text.js';
import { readResult, RESULT } from './model.js';
import { COMMENT } from './sections.js';

// Narrower than what a typed move may be, or a title such as "Round 3!" would pass for one.
const SIGN = '(?:left|right|gauche|droite|sow|semer|stay|rester|[lrgd←→⬅➡<>=+])';
const PIT = '[ab]?[1-8]';
const TURN = new RegExp(String.raw`^\**[ab]?\**[1-8](?:\*|${SIGN})*$`, 'i');
const MOVE_NUMBER = /(?<=^|\s)\d{1,3} ?[.)]+/g;

/** Such as `A7L` or `7 à gauche`, but not `7` or `7 de`. */
export const SIGNED_TURN = String.raw`${PIT} ?(?:(?:à|a|vers la|to the) )?${SIGN}+(?![\p{L}\d'’])`;
/** What chat, lists and spreadsheets put at the start of a line. */
const DECORATION = String.raw`[\s\x60"“«•>*_,;-]*`;
const FIRST_TURN = String.raw`1 ?[.:)]\s{0,9}${PIT}`;

export const STARTS_AT_ONE = new RegExp(`^${DECORATION}(?:${FIRST_TURN}|1\\. ?\\.\\.)`, 'iu');
const NUMBERED = new RegExp(String.raw`^${DECORATION}1 ?[.:)-][. ]*${SIGNED_TURN}`, 'iu');
const UNNUMBERED = new RegExp(`^${DECORATION}${SIGNED_TURN}`, 'iu');
/** A side line and the rest of its line, or any part of a turn. */
const NOT_PROSE = new RegExp(String.raw`\([ab]?\d.*|${SIGNED_TURN}|${PIT}|${SIGN}`, 'giu');

/** A result that ends a game and not a side line, with any comments after it. */
const LAST_RESULT = String.raw`(?<!\S)${RESULT}(?!\S)(?:\s*\{\d+\}){0,9}(?!\s{0,9}[){])`;
/** An empty line, or the end of a line whose last word is the result `*`. */
const GAP = String.raw`(?:(?<=\s\*) {0,9}\n|(?<=\S) {0,9}\n {0,9}\n)\s{0,99}(?=\S)`;
const RESULT_OR_GAP = new RegExp(`(${LAST_RESULT})|${GAP}`, 'g');

/** A line that begins with a word, other than a sign that strayed from its pit. */
const PROSE = String.raw`[#*_>-]{0,5} ?(?!${SIGN}\b)[a-zà-ÿ]{3}[^\n]{0,200}(?:\n\s{0,9}|$)`;
const NEXT_GAME_OR_NONE = new RegExp(`(?:${PROSE}){0,3}(?:${FIRST_TURN}|$)`, 'iy');

/** South's first turn, when North's is numbered 1 as well. */
const HALF_OF_FIRST_PAIR = new RegExp(String.raw`${FIRST_TURN}\S{0,20}\s{1,9}(?=${FIRST_TURN})`, 'iy');

/** Only the start of a line is examined. Each line costs the `Allowance` at least `LEAST_A_LINE` characters. */
const LOOKED_AT = 200;
const LEAST_A_LINE = 20;

/** How many more characters of a file may be examined as possible titles. Examining is slow, so a file has a limit. */
export interface Allowance {
  characters: number;
}

function isMostlyTurns(line: string): boolean {
  const words = line.replace(MOVE_NUMBER, ' ').match(/[^\s,;|"]+/g) ?? [];
  const turns = words.filter((word) => TURN.test(word));
  const count = turns.length + words.filter((word) => /^[01*]/.test(word) && readResult(word)).length;
  if (/^\s*1 ?[.)]/.test(line) && count > 0) return true;
  const isSigned = turns.some((turn) => /[^ab\d]/i.test(turn));
  return count * 2 > words.length || (count * 2 === words.length && isSigned);
}

/** The test is generous, so that a mistyped first turn is reported instead of being skipped as a title. */
function isLineOfTurns(rest: string, allowance: Allowance): boolean {
  const start = rest.trimStart().slice(0, LOOKED_AT).split('\n', 1)[0]!;
  if (NUMBERED.test(start)) return true;
  allowance.characters -= Math.max(start.length, LEAST_A_LINE);
  const text = plainText(start.replace(COMMENT, ''));
  allowance.characters -= Math.max(text.length - start.length, 0);
  const line = text.slice(0, LOOKED_AT);
  if (NUMBERED.test(line) || isMostlyTurns(line)) return true;
  return UNNUMBERED.test(line) && !/\p{L}/u.test(line.replace(NOT_PROSE, ''));
}

/** Where the first line of turns begins, at or after `from`. */
export function startOfTurns(text: string, from: number, allowance: Allowance): number | undefined {
  // Only a line with a digit or a star can hold a turn or a result.
  const candidate = /[\p{N}*＊]/gu;
  candidate.lastIndex = from;
  while (allowance.characters > 0 && candidate.test(text)) {
    const start = from + text.slice(from, candidate.lastIndex).lastIndexOf('\n') + 1;
    if (isLineOfTurns(text.slice(start), allowance)) return start;
    candidate.lastIndex = text.indexOf('\n', start) + 1 || text.length;
  }
  return undefined;
}

/** Turns stop after their result, or at a gap that is followed by a new first turn or by closing words. */
export function endOfTurns(text: string, from: number, allowance: Allowance): number | undefined {
  // A star with nothing before it ends nothing.
  const first = from + text.slice(from).search(/[^\s*]|$/);
  HALF_OF_FIRST_PAIR.lastIndex = first;
  RESULT_OR_GAP.lastIndex = HALF_OF_FIRST_PAIR.test(text) ? HALF_OF_FIRST_PAIR.lastIndex : first;
  for (let found; allowance.characters > 0 && (found = RESULT_OR_GAP.exec(text));) {
    const end = RESULT_OR_GAP.lastIndex;
    NEXT_GAME_OR_NONE.lastIndex = end;
    if (found[1] || NEXT_GAME_OR_NONE.test(text)) return end;
    allowance.characters -= LEAST_A_LINE;
  }
  return undefined;
}
