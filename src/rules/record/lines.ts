/** Takes one game's text apart into lines of written turns, before any turn is checked against the rules. */
import { accept, refuse, type Result } from '../result.js';
import {
  MAX_RECORD_NESTING,
  MAX_RECORD_TURNS,
  readResult,
  type GameResult,
  type RecordRefusal,
} from './model.js';
import { tokensOf, type Token } from './tokens.js';

export interface WrittenTurn {
  text: string;
  mark: string;
  readonly comments: string[];
  /** Each side line is played instead of this turn. */
  readonly sideLines: WrittenTurn[][];
}

export interface WrittenGame {
  readonly main: readonly WrittenTurn[];
  /** Every turn, those of side lines too. */
  readonly all: readonly WrittenTurn[];
  /** The comments before the first turn. */
  readonly comments: readonly string[];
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
  let isInTurn = false;

  for (const { kind, text } of withShortLastTurns(tokens)) {
    const line = open.at(-1)!;
    const last = line.at(-1);
    const commentsHere = last?.comments ?? (line === main ? comments : waiting);
    switch (kind) {
      case 'word':
        // A word without a pit, such as "gauche", belongs to the turn before it.
        if (last && isInTurn && !/\d/.test(text)) last.text += ` ${text}`;
        else {
          line.push({ text, mark: '', comments: waiting.splice(0), sideLines: [] });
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
    if (kind !== 'noise') isInTurn = kind === 'word';
  }
  return accept({ main, all, comments, result, hasLooseBracket: hasLooseBracket || open.length > 1 });
}
