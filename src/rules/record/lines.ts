/** Takes one game's text apart into lines of written turns, before any turn is checked against the rules. */
import { accept, refuse, type Result } from '../result.js';
import { readTyped } from '../typing.js';
import {
  MAX_RECORD_NESTING,
  MAX_RECORD_TURNS,
  readResult,
  type GameResult,
  type RecordRefusal,
} from './model.js';
import type { Steps } from './steps.js';
import { tokensOf, type Token } from './tokens.js';

export interface WrittenTurn {
  text: string;
  /** The move number that stands just before the turn, such as `2.` or `2...`. */
  readonly number: string | undefined;
  mark: string;
  readonly comments: string[];
  /** Each side line is played instead of this turn. */
  readonly sideLines: WrittenTurn[][];
}

export interface WrittenGame {
  readonly main: WrittenTurn[];
  /** Every turn, those of side lines too. */
  readonly all: readonly WrittenTurn[];
  /** The comments before the first turn. */
  readonly comments: string[];
  readonly result: GameResult | undefined;
  readonly hasLooseBracket: boolean;
}

/** PGN's numbered marks, from `$1`. */
const NUMBERED_MARKS = ['!', '?', '!!', '??', '!?', '?!'];

function markOf(text: string): string {
  return text.startsWith('$') ? (NUMBERED_MARKS[Number(text.slice(1)) - 1] ?? '') : text.slice(0, 2);
}

/** In a side line, `7)` is its last turn, unless that is how this record numbers its turns. */
function withShortLastTurns(tokens: readonly Token[]): readonly Token[] {
  const firstOpen = tokens.findIndex(({ kind }) => kind === 'open');
  const isBracketed = ({ kind, text }: Token): boolean => kind === 'number' && /^[1-8] ?\)+$/.test(text);
  if (firstOpen === -1 || tokens.slice(0, firstOpen).some(isBracketed)) return tokens;
  return tokens.flatMap((token) =>
    isBracketed(token)
      ? Array.from(token.text.replace(' ', ''), (text): Token => ({
          kind: text === ')' ? 'close' : 'word',
          text,
        }))
      : token,
  );
}

export function readLines(
  written: string,
  fileComments: readonly string[],
): Result<WrittenGame, RecordRefusal> {
  const tooLong = refuse({ reason: 'record-too-long', most: MAX_RECORD_TURNS });
  const tooDeep = refuse({ reason: 'record-too-deep', most: MAX_RECORD_NESTING });
  const tokens = tokensOf(written);
  if (!tokens) return tooLong;

  const main: WrittenTurn[] = [];
  const open = [main];
  const all: WrittenTurn[] = [];
  const comments: string[] = [];
  /** Comments at the head of a side line, which go to its first turn. */
  const waiting: string[] = [];
  let result: GameResult | undefined;
  let hasLooseBracket = false;
  let previous: Token | undefined;

  for (const token of withShortLastTurns(tokens)) {
    const { kind, text } = token;
    const line = open.at(-1)!;
    const last = line.at(-1);
    const commentsHere = last?.comments ?? (line === main ? comments : waiting);
    switch (kind) {
      case 'word':
        // A word without a pit, such as "gauche", belongs to the turn before it.
        if (last && previous?.kind === 'word' && !/\d/.test(text)) last.text += ` ${text}`;
        else {
          const number = previous?.kind === 'number' ? previous.text : undefined;
          line.push({ text, number, mark: '', comments: waiting.splice(0), sideLines: [] });
          if (all.push(line.at(-1)!) > MAX_RECORD_TURNS) return tooLong;
        }
        break;
      case 'comment':
        commentsHere.push(fileComments[Number(text.slice(1, -1))] ?? '');
        break;
      case 'aside':
        commentsHere.push(text.slice(1, -1));
        break;
      case 'mark':
        if (last) last.mark ||= markOf(text);
        break;
      case 'result':
        if (line === main) result = readResult(text);
        break;
      case 'open':
        if (open.push([]) > MAX_RECORD_NESTING + 1) return tooDeep;
        last?.sideLines.push(open.at(-1)!);
        hasLooseBracket ||= !last;
        break;
      case 'close':
        if (line === main) hasLooseBracket = true;
        else open.pop();
        break;
      default:
    }
    if (kind !== 'noise') previous = token;
  }
  return accept({ main, all, comments, result, hasLooseBracket: hasLooseBracket || open.length > 1 });
}

/** No turn takes more words than this before a remark: "7 à gauche puis à droite et semer". */
const MOST_WORDS = 8;

/** Parts a turn from a remark that follows it without brackets, as in "a6R resigns". */
function splitRemark({ text, number }: WrittenTurn, followsRemark: boolean): [turn: string, remark: string] {
  if (readTyped(text)) return [text, ''];
  // A digit begins a turn, unless it stands in a sentence: "South takes 2 seeds".
  if (number === undefined && (!/\d/.test(text) || (followsRemark && /^\d+ /.test(text)))) return ['', text];
  const words = text.split(' ');
  for (let count = Math.min(MOST_WORDS, words.length - 1); count > 0; count--) {
    const turn = words.slice(0, count).join(' ');
    // A turn must end in a sign. In "7 lfet", the word is a slip and not a remark.
    if (readTyped(words[count - 1]!)?.signs.length && readTyped(turn))
      return [turn, words.slice(count).join(' ')];
  }
  return [text, ''];
}

/** Turns the remarks among a line's turns into comments, in place. Returns them, so that the reader can be told. */
export function* liftRemarks(line: WrittenTurn[], before: string[]): Steps<string[]> {
  const remarks = [];
  let followsRemark = false;
  for (const written of line.splice(0)) {
    const [text, remark]: [string, string] = splitRemark(written, followsRemark);
    followsRemark = remark !== '';
    // A label such as "Moves:" or "Result:" says nothing by itself.
    if (remark && !/^\p{L}+ ?:$/u.test(remark)) {
      remarks.push(remark);
      written.comments.unshift(remark);
    }
    for (const side of written.sideLines) remarks.push(...(yield* liftRemarks(side, written.comments)));
    if (text) line.push(Object.assign(written, { text }));
    else {
      (line.at(-1)?.comments ?? before).push(...written.comments);
      line.at(-1)?.sideLines.push(...written.sideLines);
    }
    yield;
  }
  return remarks;
}
