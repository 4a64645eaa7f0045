import type { Translate } from '../../../src/language/translate.js';
import { write, writeWithin } from '../../../src/render/art/lettering.js';
import { outlineBox, paintHollow, paintPlank } from '../../../src/render/art/plank.js';
import type { Pen } from '../../../src/render/raster/bitmap.js';
import { THEME } from '../../../src/render/theme.js';
import { CARVED, EDGE, FADED, SHEET_TOP, SHEET_WIDTH, sheetPng, SMALL_TEXT, type Heading } from './sheet.js';

const COLUMNS = { won: 452, drawn: 500, lost: 548, difference: 614, points: 694 } as const;
type Column = keyof typeof COLUMNS;

export interface TableLine extends Readonly<Record<Column, string>> {
  readonly rank: number;
  readonly name: string;
  readonly status: 'leading' | 'withdrawn' | null;
  /** The names of those that placed it: at most two. */
  readonly tieBreaks: readonly string[];
}

export interface Table {
  readonly name: string;
  readonly lines: readonly TableLine[];
}

export interface Tables extends Heading {
  readonly tables: readonly Table[];
}

const ROW = 58;
const HEAD = 54;
const FOOT = 14;
const NOTE = 36;

function heightOf({ lines }: Table): number {
  return HEAD + lines.length * ROW + FOOT;
}

/** Notes are lettered, since a figure beside the points would read as one of them. */
function noteMark(index: number): string {
  return String.fromCharCode('a'.charCodeAt(0) + index);
}

function paintLine(pen: Pen, line: TableLine, top: number, notes: readonly string[]): void {
  const box = { x: EDGE + 14, y: top, width: SHEET_WIDTH - 2 * EDGE - 28, height: ROW - 9 };
  const y = top + box.height / 2;
  const colour = line.status === 'withdrawn' ? FADED : THEME.text;
  const accent = line.status === 'leading' ? THEME.south : colour;
  paintHollow(pen, box, box.height / 2);
  if (line.status === 'leading') outlineBox(pen, box, box.height / 2, THEME.south);
  write(pen, String(line.rank), 60, y, { size: 30, colour: line.status === 'leading' ? accent : FADED });
  writeWithin(pen, line.name, 94, y, { size: 34, colour, align: 'left', room: 330 });
  if (line.status === 'withdrawn') pen.fillRect(90, y, 338, 2);
  for (const column of ['won', 'drawn', 'lost', 'difference'] as const)
    write(pen, line[column], COLUMNS[column], y, { size: 28, colour: FADED });
  write(pen, line.points, COLUMNS.points, y, { size: 34, colour: accent });
  const marks = line.tieBreaks.map((tieBreak) => noteMark(notes.indexOf(tieBreak))).sort();
  write(pen, marks.join(''), 750, y - 2, { size: SMALL_TEXT, colour: THEME.north });
}

function paintTable(pen: Pen, table: Table, top: number, notes: readonly string[], t: Translate): void {
  paintPlank(pen, { x: EDGE, y: top, width: SHEET_WIDTH - 2 * EDGE, height: heightOf(table) });
  write(pen, table.name, 44, top + 29, { size: 32, colour: CARVED, align: 'left' });
  for (const [column, x] of Object.entries(COLUMNS))
    write(pen, t(`tournament-column-${column}`), x, top + 30, { size: SMALL_TEXT, colour: CARVED });
  table.lines.forEach((line, index) => paintLine(pen, line, top + HEAD + index * ROW, notes));
}

export function tablesPng(picture: Tables, t: Translate): Promise<Buffer> {
  const { tables } = picture;
  const notes = [...new Set(tables.flatMap(({ lines }) => lines.flatMap(({ tieBreaks }) => tieBreaks)))];
  const topOf = (index: number): number =>
    tables.slice(0, index).reduce((top, table) => top + heightOf(table) + EDGE, SHEET_TOP);
  const foot = topOf(tables.length);
  return sheetPng(picture, foot + notes.length * NOTE + (notes.length > 0 ? EDGE : 0), (pen) => {
    tables.forEach((table, index) => paintTable(pen, table, topOf(index), notes, t));
    notes.forEach((tieBreak, index) => {
      const y = foot + (index + 0.5) * NOTE;
      write(pen, noteMark(index), 32, y, { size: SMALL_TEXT, colour: THEME.north });
      const style = { size: SMALL_TEXT, colour: THEME.mutedText, align: 'left' } as const;
      write(pen, t('tournament-tie-note', { tieBreak }), 54, y, style);
    });
  });
}

/** The same in words, a line for each heading and player. */
export function tablesInWords({ tables }: Tables, t: Translate): string[] {
  return tables.flatMap(({ name, lines }) => [
    name,
    ...lines.map(({ rank, name, points, status, tieBreaks }) => {
      const remarks = status === 'withdrawn' ? [t('tournament-withdrawn'), ...tieBreaks] : tieBreaks;
      const line = t('tournament-table-line', { rank, name, points });
      return remarks.length > 0 ? `${line} (${remarks.join(', ')})` : line;
    }),
  ]);
}
