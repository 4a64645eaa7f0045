import type { Translate } from '../language/translate.js';
import { SIDES, type Game, type Side } from '../rules/index.js';
import { paintIcon } from './art/icons.js';
import { write } from './art/lettering.js';
import { paintLine } from './art/shapes.js';
import { tag } from './art/tag.js';
import { shade } from './colour.js';
import type { Point } from './layout.js';
import type { Pen } from './raster/bitmap.js';
import { paintPng } from './raster/png.js';
import { paintLayer, type Drawing } from './raster/sprites.js';
import { sideName } from './scene.js';
import { THEME } from './theme.js';

export interface Chances {
  readonly game: Game;
  /** South's, in per cent, for each position of the game. */
  readonly chances: readonly number[];
  /** Indexes into the game's turns. Six labels fit. */
  readonly mistakes: readonly number[];
}

const SIZE = { width: 800, height: 440 };
const MARGIN = 20;
const TITLE_Y = 38;

/** Under the title, a row of its own keeps the labels of mistakes off the line. */
const LABELS_Y = 94;

/** The part of the chart that holds the line. */
const AREA = { left: 112, right: 764, top: 136, bottom: 378 };
const MIDDLE = (AREA.top + AREA.bottom) / 2;

const TEXT = { size: 28, colour: THEME.mutedText };
const GRID_COLOUR = shade([THEME.table, THEME.mutedText], 0.2);

function pointsOf(chances: readonly number[]): Point[] {
  return chances.map((percent, index) => ({
    x: AREA.left + ((AREA.right - AREA.left) * index) / (chances.length - 1),
    y: AREA.bottom - ((AREA.bottom - AREA.top) * percent) / 100,
  }));
}

/** Tints the space between the line and the middle, wherever `side` leads. */
function paintLead(pen: Pen, side: Side, points: readonly Point[]): void {
  pen.save();
  pen.beginPath();
  pen.rect(0, side === 'south' ? AREA.top : MIDDLE, SIZE.width, MIDDLE - AREA.top);
  pen.clip();
  pen.beginPath();
  pen.moveTo(AREA.left, MIDDLE);
  for (const { x, y } of points) pen.lineTo(x, y);
  pen.lineTo(AREA.right, MIDDLE);
  // The palette has eleven steps from the table to each side's colour.
  pen.fillStyle = shade([THEME.table, THEME[side]], 6 / 11);
  pen.fill();
  pen.restore();
}

/** Each side reads its own chances, from the middle to its own edge. */
function paintLevels(pen: Pen, t: Translate): void {
  const label = (text: string, y: number, colour: string): void =>
    write(pen, text, AREA.left - 12, y, { ...TEXT, colour, align: 'right' });
  const levels = [
    { y: AREA.top, percent: 100, colour: THEME.south, rule: GRID_COLOUR },
    { y: MIDDLE, percent: 50, colour: TEXT.colour, rule: TEXT.colour },
    { y: AREA.bottom, percent: 100, colour: THEME.north, rule: GRID_COLOUR },
  ];
  for (const { y, percent, colour, rule } of levels) {
    const ends = [AREA.left, AREA.right].map((x) => ({ x, y }));
    paintLine(pen, ends, rule, 2);
    label(t('picture-chart-percent', { percent }), y, colour);
  }
  label(sideName('south', t), AREA.top + 36, THEME.south);
  label(sideName('north', t), AREA.bottom - 36, THEME.north);
}

/** A number stands under the position after the turn of that number. Eight of them fit. */
function paintTurnNumbers(pen: Pen, points: readonly Point[]): void {
  const step = [1, 2, 5, 10, 20, 50].find((each) => points.length - 1 <= 8 * each) ?? 100;
  for (let number = step; number < points.length; number += step)
    write(pen, String(number), points[number]!.x, AREA.bottom + 34, TEXT);
}

/** Where to centre each label: over its mark, unless a neighbour or the edge is in the way. */
function spread(labels: readonly Drawing[], marks: readonly Point[]): number[] {
  let left = MARGIN;
  const starts = labels.map(({ width }, index) => {
    const start = Math.max(left, marks[index]!.x - width / 2);
    left = start + width;
    return start;
  });
  let right = SIZE.width - MARGIN;
  for (let index = labels.length - 1; index >= 0; index--) {
    right = starts[index] = Math.min(starts[index]!, right - labels[index]!.width);
  }
  return starts.map((start, index) => start + labels[index]!.width / 2);
}

/** A triangle points the way the mistake moved the line, so that its shape tells whose it was. */
function paintMark(pen: Pen, side: Side, { x, y }: Point): void {
  pen.save();
  pen.translate(x, y);
  pen.rotate(side === 'south' ? Math.PI / 2 : -Math.PI / 2);
  paintIcon(pen, 'triangle', 0, 0, { size: 34, colour: THEME[side], halo: THEME.table });
  pen.restore();
}

function paintMistakes(pen: Pen, { game, mistakes }: Chances, points: readonly Point[], t: Translate): void {
  const indexes = mistakes.toSorted((one, other) => one - other);
  const sides = indexes.map((index) => game.positions[index]!.toMove);
  const marks = indexes.map((index) => points[index + 1]!);
  const labels = indexes.map((index, place) =>
    tag({ text: String(index + 1), size: 30, colour: THEME.ink, fill: THEME[sides[place]!] }),
  );
  spread(labels, marks).forEach((x, place) => {
    const mark = marks[place]!;
    paintLine(pen, [{ x, y: LABELS_Y + 12 }, { x: mark.x, y: AREA.top }, mark], THEME[sides[place]!], 3);
    paintLayer(pen, { drawing: labels[place]!, at: { x, y: LABELS_Y } });
  });
  marks.forEach((mark, place) => paintMark(pen, sides[place]!, mark));
  const key = t('picture-chart-mistakes', { count: marks.length });
  write(pen, key, AREA.right, TITLE_Y, { ...TEXT, align: 'right' });
}

export function chancesChartPng(chart: Chances, t: Translate): Promise<Buffer> {
  const points = pointsOf(chart.chances);
  return paintPng(SIZE, (pen) => {
    write(pen, t('picture-chart-chances'), MARGIN + 8, TITLE_Y, {
      size: 34,
      colour: THEME.text,
      align: 'left',
    });
    for (const side of SIDES) paintLead(pen, side, points);
    paintLevels(pen, t);
    paintTurnNumbers(pen, points);
    paintLine(pen, points, THEME.text, points.length > 150 ? 3 : 5);
    if (chart.mistakes.length > 0) paintMistakes(pen, chart, points, t);
  });
}
