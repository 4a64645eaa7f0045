import { backRow, frontRow, type Pit } from './board.js';
import { ruleBrokenBy, type BrokenRule } from './illegal-start.js';
import { findTurn, legalChoices, legalStarts } from './legal.js';
import type { Position } from './position.js';
import { accept, refuse, type Result } from './result.js';
import { isEnd, type Sign } from './spelling.js';
import { beginsWith, withChoice, writeMove, type Direction, type Move, type Turn } from './turn.js';
import { readTyped } from './typing.js';

export type MoveRefusal =
  | { readonly reason: 'unreadable' | 'no-turn-left' | 'no-question' }
  | { readonly reason: BrokenRule | 'which-direction'; readonly pit: Pit }
  /** In this refusal, `move` is the legal beginning of what was typed. */
  | {
      readonly reason:
        'choose-end' | 'choose-queen' | 'nothing-to-choose' | 'endless-choice' | 'question-pending';
      readonly move: string;
    };

function askedAt(position: Position, move: Move): MoveRefusal {
  const [choice] = legalChoices(position, move);
  const reason = choice ? (isEnd(choice) ? 'choose-end' : 'choose-queen') : 'nothing-to-choose';
  return { reason, move: writeMove(move) };
}

function choose(position: Position, start: Move, signs: readonly Sign[]): Result<Move, MoveRefusal> {
  let move = start;
  for (const typed of signs) {
    const choices = legalChoices(position, move);
    const sign = typed !== '> or R' ? typed : isEnd(choices[0]) ? 'R' : '>';
    if (!choices.includes(sign)) {
      const fitsQuestion = choices.length > 0 && isEnd(choices[0]) === isEnd(sign);
      return refuse(
        fitsQuestion ? { reason: 'endless-choice', move: writeMove(move) } : askedAt(position, move),
      );
    }
    move = withChoice(move, sign);
  }
  return accept(move);
}

function readStart(position: Position, pit: Pit, direction?: Direction): Result<Move, MoveRefusal> {
  const starts = legalStarts(position);
  if (starts.length === 0) return refuse({ reason: 'no-turn-left' });
  const [start, other] = starts.filter(
    (move) => move.pit === pit && (direction ?? move.direction) === move.direction,
  );
  if (!start) return refuse({ reason: ruleBrokenBy(position, pit, direction), pit });
  return other ? refuse({ reason: 'which-direction', pit }) : accept(start);
}

/** The letter of the first direction may be left out where it is forced, unless a later letter could be mistaken for it. */
function readWithoutDirection(
  position: Position,
  pit: Pit,
  signs: readonly Sign[],
): Result<Move, MoveRefusal> {
  const start = readStart(position, pit);
  if (!start.ok) return start;
  if (signs.some(isEnd)) return refuse({ reason: 'which-direction', pit });
  return choose(
    position,
    start.value,
    signs.map((sign) => (sign === '> or R' ? '>' : sign)),
  );
}

function readFromPit(position: Position, pit: Pit, signs: readonly Sign[]): Result<Move, MoveRefusal> {
  const [first, ...rest] = signs;
  if (!isEnd(first)) {
    const read = readWithoutDirection(position, pit, signs);
    if (read.ok || first !== '> or R') return read;
  }
  const start = readStart(position, pit, first === 'L' ? 'L' : 'R');
  return start.ok ? choose(position, start.value, rest) : start;
}

/**
 * Reads live play: a start, a whole turn or, with a move `pending` at a question, the answer to it.
 * The move returned is legal so far, and may stop at a question.
 */
export function readMove(position: Position, text: string, pending?: Move | null): Result<Move, MoveRefusal> {
  const spelling = readTyped(text);
  if (!spelling) return refuse({ reason: 'unreadable' });
  if (!spelling.pit)
    return pending ? choose(position, pending, spelling.signs) : refuse({ reason: 'no-question' });

  const row = spelling.pit.row === 'front' ? frontRow(position.toMove) : backRow(position.toMove);
  const read = readFromPit(position, row[spelling.pit.number - 1]!, spelling.signs);
  if (!pending) return read;
  const answers =
    read.ok && beginsWith(read.value, pending) && read.value.choices.length > pending.choices.length;
  return answers ? read : refuse({ reason: 'question-pending', move: writeMove(pending) });
}

/** Reads a complete turn. As in published games, a missing final `=` means stay. */
export function readTurn(position: Position, text: string): Result<Turn, MoveRefusal> {
  const read = readMove(position, text);
  if (!read.ok) return read;
  const found = findTurn(position, read.value) ?? findTurn(position, withChoice(read.value, '='));
  return found ? accept(found.turn) : refuse(askedAt(position, read.value));
}
