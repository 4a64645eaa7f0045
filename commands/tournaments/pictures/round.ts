/** A round's tables, in dark letters on a pale sheet, to be printed or shown on a wall. */
import type { Translate } from '../../../src/language/translate.js';
import { write, writeWithin } from '../../../src/render/art/lettering.js';
import { outlineBox } from '../../../src/render/art/shapes.js';
import { paintPng } from '../../../src/render/raster/png.js';
import { THEME } from '../../../src/render/theme.js';
import { labeller } from './labels.js';
import { SHEET_WIDTH, SMALL_TEXT, type Heading } from './sheet.js';

export interface RoundSheet extends Heading {
  /** `score` is empty until there is a result, which leaves a box to write it in. */
  readonly seats: readonly {
    readonly table: number;
    readonly names: readonly string[];
    readonly score: string;
  }[];
  readonly notes: readonly string[];
}

/** Finer than the other sheets, since it is enlarged. */
const SCALE = 1.5;
const TOP = 150;
const ROW = 60;
const NOTE = 42;
const TABLE_X = 50;
const SCORE = { x: 444, width: 104 };
const NAME_ROOM = 280;

const ink = { colour: THEME.ink };

export function roundPng({ title, subtitle, seats, notes }: RoundSheet, t: Translate): Promise<Buffer> {
  const foot = TOP + seats.length * ROW;
  const height = foot + notes.length * NOTE + 20;
  const labelOf = labeller(
    seats.flatMap(({ names }) => names),
    NAME_ROOM,
  );
  const [left, right] = [SCORE.x - SCORE.width / 2 - 10, SCORE.x + SCORE.width / 2 + 10];
  return paintPng({ width: SHEET_WIDTH * SCALE, height: height * SCALE }, (pen) => {
    pen.scale(SCALE, SCALE);
    pen.fillStyle = THEME.text;
    pen.fillRect(0, 0, SHEET_WIDTH, height);
    const line = { ...ink, align: 'left', room: SHEET_WIDTH - 32 } as const;
    writeWithin(pen, subtitle, 16, 38, { ...line, size: 46 });
    writeWithin(pen, title, 16, 84, { ...line, size: 28 });
    write(pen, t('workbook-table'), TABLE_X, TOP - 20, { ...ink, size: SMALL_TEXT });
    write(pen, t('workbook-south'), left, TOP - 20, { ...ink, size: SMALL_TEXT, align: 'right' });
    write(pen, t('workbook-north'), right, TOP - 20, { ...ink, size: SMALL_TEXT, align: 'left' });
    seats.forEach(({ table, names, score }, index) => {
      const y = TOP + (index + 0.5) * ROW;
      const name = { ...ink, size: 34, room: NAME_ROOM };
      write(pen, String(table), TABLE_X, y, { ...ink, size: 38 });
      writeWithin(pen, labelOf(names[0]!), left, y, { ...name, align: 'right' });
      writeWithin(pen, labelOf(names[1]!), right, y, { ...name, align: 'left' });
      if (score) writeWithin(pen, score, SCORE.x, y, { ...ink, size: 32, least: 22, room: SCORE.width });
      else
        outlineBox(
          pen,
          { x: SCORE.x - SCORE.width / 2 + 6, y: y - 20, width: SCORE.width - 12, height: 40 },
          8,
          THEME.mutedText,
        );
    });
    pen.fillStyle = THEME.ink;
    for (let y = TOP; y <= foot; y += ROW) pen.fillRect(16, y, SHEET_WIDTH - 32, 1 / SCALE);
    notes.forEach((note, index) =>
      writeWithin(pen, note, 16, foot + 10 + (index + 0.5) * NOTE, { ...line, size: 28 }),
    );
  });
}

export function roundInWords({ seats, notes }: RoundSheet, t: Translate): string[] {
  const tables = seats.map(({ table, names, score }) =>
    t('tournament-table', { table, match: names.join(` ${score || '–'} `) }),
  );
  return [...tables, ...notes];
}
