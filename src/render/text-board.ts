import type { Translate } from '../language/translate.js';
import {
  opponent,
  ownerOf,
  rowsSeenBy,
  RULESETS,
  seedsIn,
  SIDES,
  type Pit,
  type Position,
  type Side,
} from '../rules/index.js';
import { isQueenPit } from './layout.js';
import { notesOn } from './alt-text.js';
import { sideName, markedBoard, type Scene } from './scene.js';
import { wrap } from './wrap.js';

/** What a code block shows on a phone before it wraps. */
const COLUMNS = 32;

const EDGE = `  +${'-'.repeat(25)}+`;

function numbersLine(row: readonly Pit[]): string {
  return `   ${row.map((pit) => pit.slice(1).padStart(3)).join('')}`;
}

/** A queen's brackets take the place of the spaces round her count, so the columns stay in line. */
function rowLine(row: readonly Pit[], position: Position): string {
  let cells = ' ';
  for (const pit of row) {
    const count = String(seedsIn(position, pit)).padStart(2);
    if (!isQueenPit(pit, position.rules)) cells += `${count} `;
    else cells = cells.slice(0, -1) + (position.queens[ownerOf(pit)] ? `[${count}]` : `(${count})`);
  }
  return `${row[0]!.charAt(0)} |${cells}|`;
}

function sideLine(position: Position, side: Side, t: Translate): string {
  if (RULESETS[position.rules].reserve === 0) return sideName(side, t);
  return t('picture-text-side', { side: sideName(side, t), seeds: position.reserves[side] });
}

function queenKey({ rules, queens }: Position, t: Translate): string[] {
  if (!RULESETS[rules].hasQueen) return [];
  const keys = SIDES.map((side) => t(queens[side] ? 'picture-text-standing' : 'picture-text-fallen'));
  return [[...new Set(keys)].join('  ')];
}

/** The board for a monospace block, without the fence. */
export function boardText(scene: Scene, t: Translate): string {
  const board = markedBoard(scene, t);
  const { position, bottom } = board;
  const rows = rowsSeenBy(bottom);
  const rowLines = rows.map((row) => rowLine(row, position));
  const wrapped = (text: string): string[] => wrap(text, (line) => line.length <= COLUMNS);
  return [
    ...[board.headline, board.phase].flatMap(wrapped),
    '',
    sideLine(position, opponent(bottom), t).padStart(EDGE.length),
    numbersLine(rows[0]!),
    EDGE,
    ...rowLines.slice(0, 2),
    EDGE,
    ...rowLines.slice(2),
    EDGE,
    numbersLine(rows[3]!),
    sideLine(position, bottom, t),
    '',
    ...queenKey(position, t),
    ...notesOn(board, t).flatMap(wrapped),
  ]
    .join('\n')
    .trimEnd();
}
