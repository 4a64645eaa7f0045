import type { Translate } from '../language/translate.js';
import { SIDES, type Game, type Side } from '../rules/index.js';
import { paintIcon } from './art/icons.js';
import { write } from './art/lettering.js';
import {
  AXIS_TEXT,
  CHART_MARGIN,
  CHART_WIDTH,
  chartPng,
  GRID_COLOUR,
  paintFill,
  paintLine,
  paintRule,
  plotArea,
  roundStep,
  tint,
  TITLE_Y,
  xOf,
} from './art/plot.js';
import { tag } from './art/tag.js';
import type { Point } from './layout.js';
import type { Pen } from './raster/bitmap.js';
import type { Drawing } from './raster/sprites.js';
import { sideName } from './scene.js';
import { THEME } from './theme.js';

export interface Chances {
  readonly game: Game;
  /** South's, in per cent, for each position of the game. */
  readonly chances: readonly number[];
  /** Indexes into the game's turns. Six labels fit. */
  readonly mistakes: readonly number[];
}

/** Under the title, a row of its own keeps the labels of mistakes off the line. */
const LABELS_Y = 94;
const AREA = { ...plotArea(112), top: 136 };
const MIDDLE = (AREA.top + AREA.bottom) / 2;
const TEXT = { ...AXIS_TEXT, size: 28 };

function yOf(chances: number): number {
  return AREA.bottom - (chances / 100) * (AREA.bottom - AREA.top);
}

function paintLead(pen: Pen, side: Side, points: readonly Point[]): void {
  pen.save();
  pen.beginPath();
  pen.rect(0, side === 'south' ? AREA.top : MIDDLE, CHART_WIDTH, MIDDLE - AREA.top);
  pen.clip();
  paintFill(pen, points, MIDDLE, tint(THEME[side], 6));
  pen.restore();
}

/** Each side reads its own chances, from the middle to its own edge. */
function paintLevels(pen: Pen, t: Translate): void {
  const levels = [
    { y: AREA.top, percent: 100, colour: THEME.south, rule: GRID_COLOUR },
    { y: MIDDLE, percent: 50, colour: TEXT.colour, rule: TEXT.colour },
    { y: AREA.bottom, percent: 100, colour: THEME.north, rule: GRID_COLOUR },
  ];
  for (const { y, percent, colour, rule } of levels) {
    paintRule(pen, AREA, y, rule);
    write(pen, t('picture-chart-percent', { percent }), AREA.left - 12, y, {
      ...TEXT,
      colour,
      align: 'right',
    });
  }
  for (const side of SIDES) {
    const y = side === 'south' ? AREA.top + 36 : AREA.bottom - 36;
    write(pen, sideName(side, t), AREA.left - 12, y, { ...TEXT, colour: THEME[side], align: 'right' });
  }
}

/** A number stands under the position after the turn of that number. */
function paintTurnNumbers(pen: Pen, points: readonly Point[]): void {
  const step = roundStep(points.length - 1, 8);
  for (let number = step; number < points.length; number += step)
    write(pen, String(number), points[number]!.x, AREA.bottom + 34, TEXT);
}

/** Where to centre each label: over its mark, unless a neighbour or the edge is in the way. */
function spread(labels: readonly Drawing[], marks: readonly Point[]): number[] {
  let left = CHART_MARGIN;
  const starts = labels.map(({ width }, index) => {
    const start = Math.max(left, marks[index]!.x - width / 2);
    left = start + width;
    return start;
  });
  let right = CHART_WIDTH - CHART_MARGIN;
  for (let index = labels.length - 1; index >= 0; index--) {
    right = starts[index] = Math.min(starts[index]!, right - labels[index]!.width);
  }
  return starts.map((start, index) => start + labels[index]!.width / 2);
}

function paintAt(pen: Pen, { x, y }: Point, paint: () => void): void {
  pen.save();
  pen.translate(x, y);
  paint();
  pen.restore();
}

/** A triangle points the way the mistake moved the line, so that its shape tells whose it was. */
function paintMark(pen: Pen, side: Side, point: Point): void {
  paintAt(pen, point, () => {
    pen.rotate(side === 'south' ? Math.PI / 2 : -Math.PI / 2);
    paintIcon(pen, 'triangle', 0, 0, { size: 34, colour: THEME[side], halo: THEME.table });
  });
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
    paintAt(pen, { x, y: LABELS_Y }, () => labels[place]!.paint(pen));
  });
  marks.forEach((mark, place) => paintMark(pen, sides[place]!, mark));
  const key = t('picture-chart-mistakes', { count: marks.length });
  write(pen, key, AREA.right, TITLE_Y, { ...TEXT, align: 'right' });
}

export function chancesChartPng(chart: Chances, t: Translate): Promise<Buffer> {
  const { chances, mistakes } = chart;
  const points = chances.map((value, index) => ({ x: xOf(index, chances.length, AREA), y: yOf(value) }));
  return chartPng(t('picture-chart-chances'), (pen) => {
    for (const side of SIDES) paintLead(pen, side, points);
    paintLevels(pen, t);
    paintTurnNumbers(pen, points);
    paintLine(pen, points, THEME.text, points.length > 150 ? 3 : 5);
    if (mistakes.length > 0) paintMistakes(pen, chart, points, t);
  });
}
