import type { Translate } from '../../../src/language/translate.js';
import { textWidth, write, writeWithin } from '../../../src/render/art/lettering.js';
import { paintHollow, paintPlank } from '../../../src/render/art/plank.js';
import { outlineBox } from '../../../src/render/art/shapes.js';
import type { Pen } from '../../../src/render/raster/bitmap.js';
import { THEME } from '../../../src/render/theme.js';
import { labeller } from './labels.js';
import { CARVED, EDGE, FADED, SHEET_TOP, SHEET_WIDTH, sheetPng, SMALL_TEXT, type Heading } from './sheet.js';

export interface TableLine {
  readonly rank: number;
  readonly name: string;
  /** One for each of the table's columns. */
  readonly figures: readonly string[];
  readonly points: string;
  /** A second line, in small print. */
  readonly detail?: string;
  readonly status: 'leading' | 'withdrawn' | null;
  /** The names of those that placed it: at most two. */
  readonly tieBreaks: readonly string[];
}

export interface Table {
  readonly name: string;
  /** The headings of the columns between the names and the points. */
  readonly columns: readonly string[];
  readonly lines: readonly TableLine[];
}

export interface Tables extends Heading {
  readonly tables: readonly Table[];
}

const ROW = 58;
const HEAD = 54;
const FOOT = 14;
const NOTE = 36;

const DETAIL = 32;
const NAME_X = 94;
const POINTS_X = 694;

function rowHeightOf({ lines }: Table): number {
  return ROW + (lines.some(({ detail }) => detail) ? DETAIL : 0);
}

function heightOf(table: Table): number {
  return HEAD + table.lines.length * rowHeightOf(table) + FOOT;
}

/** The middle of each column, packed against the points, and the room that they leave for a name. */
function columnsOf({ columns, lines }: Table): { middles: number[]; room: number } {
  const widths = columns.map(
    (heading, index) =>
      16 +
      Math.max(
        32,
        textWidth(heading, SMALL_TEXT),
        ...lines.map(({ figures }) => textWidth(figures[index]!, 28)),
      ),
  );
  const leftOf = (index: number): number =>
    widths.slice(index).reduce((x, width) => x - width, POINTS_X - 44);
  return { middles: widths.map((width, index) => leftOf(index) + width / 2), room: leftOf(0) - NAME_X - 4 };
}

/** Notes are lettered, since a figure beside the points would read as one of them. */
function noteMark(index: number): string {
  return String.fromCharCode('a'.charCodeAt(0) + index);
}

function paintLine(pen: Pen, table: Table, line: TableLine, top: number, notes: readonly string[]): void {
  const { middles, room } = columnsOf(table);
  const box = { x: EDGE + 14, y: top, width: SHEET_WIDTH - 2 * EDGE - 28, height: rowHeightOf(table) - 9 };
  const [y, radius] = [top + (ROW - 9) / 2, (ROW - 9) / 2];
  const colour = line.status === 'withdrawn' ? FADED : THEME.text;
  const accent = line.status === 'leading' ? THEME.south : colour;
  paintHollow(pen, box, radius);
  if (line.status === 'leading') outlineBox(pen, box, radius, THEME.south);
  write(pen, String(line.rank), 60, y, {
    size: line.rank < 100 ? 30 : SMALL_TEXT,
    colour: line.status === 'leading' ? accent : FADED,
  });
  writeWithin(pen, line.name, NAME_X, y, { size: 34, colour, align: 'left', room });
  if (line.status === 'withdrawn') pen.fillRect(NAME_X - 4, y, room + 8, 2);
  line.figures.forEach((figure, index) =>
    write(pen, figure, middles[index]!, y, { size: 28, colour: FADED }),
  );
  write(pen, line.points, POINTS_X, y, { size: 34, colour: accent });
  if (line.detail)
    writeWithin(pen, line.detail, NAME_X, y + DETAIL + 3, {
      size: SMALL_TEXT,
      least: 22,
      colour: FADED,
      align: 'left',
      room: 670,
    });
  const marks = line.tieBreaks.map((tieBreak) => noteMark(notes.indexOf(tieBreak))).sort();
  write(pen, marks.join(''), 750, y - 2, { size: SMALL_TEXT, colour: THEME.north });
}

function paintTable(pen: Pen, table: Table, top: number, notes: readonly string[], t: Translate): void {
  const { middles, room } = columnsOf(table);
  const carved = { size: SMALL_TEXT, colour: CARVED };
  paintPlank(pen, { x: EDGE, y: top, width: SHEET_WIDTH - 2 * EDGE, height: heightOf(table) });
  write(pen, table.name, 44, top + 29, { size: 32, colour: CARVED, align: 'left' });
  table.columns.forEach((heading, index) => write(pen, heading, middles[index]!, top + 30, carved));
  write(pen, t('tournament-column-points'), POINTS_X, top + 30, carved);
  const labelOf = labeller(
    table.lines.map(({ name }) => name),
    room,
  );
  table.lines.forEach((line, index) =>
    paintLine(
      pen,
      table,
      { ...line, name: labelOf(line.name) },
      top + HEAD + index * rowHeightOf(table),
      notes,
    ),
  );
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
    ...lines.map(({ rank, name, points, detail, status, tieBreaks }) => {
      const remarks = [detail, status === 'withdrawn' && t('tournament-withdrawn'), ...tieBreaks].filter(
        Boolean,
      );
      const line = t('tournament-table-line', { rank, name, points });
      return remarks.length > 0 ? `${line} (${remarks.join(', ')})` : line;
    }),
  ]);
}
