import type { Translate } from '../language/translate.js';
import { SIDES, type Side } from '../rules/index.js';
import { paintIcon } from './art/icons.js';
import { textWidth, write } from './art/lettering.js';
import {
  AXIS_TEXT,
  CHART_WIDTH,
  chartPng,
  GRID_COLOUR,
  paintDot,
  paintFill,
  paintLine,
  paintNumbers,
  paintRule,
  plotArea,
  roundStep,
  TITLE_Y,
  xOf,
  type Area,
} from './art/plot.js';
import { shade } from './colour.js';
import type { Point } from './layout.js';
import type { Pen } from './raster/bitmap.js';
import { sideName } from './scene.js';
import { THEME } from './theme.js';

export interface Advantage {
  /** One for each position, from -1 (North has won) to 1 (South has). */
  readonly values: readonly number[];
  /** `turn` is an index into `values`. */
  readonly mistakes: readonly { readonly turn: number; readonly side: Side }[];
  /** The index of the position being looked at. */
  readonly current?: number;
}

/** Keeps a steady rating from looking like a wild one. */
const LEAST_RATING_SPAN = 60;

/** The palette has eleven steps from the table to each side's colour. */
function tint(colour: string, elevenths: number): string {
  return shade([THEME.table, colour], elevenths / 11);
}

function paintLead(pen: Pen, side: Side, points: readonly Point[], area: Area): void {
  const middle = (area.top + area.bottom) / 2;
  pen.save();
  pen.beginPath();
  pen.rect(0, side === 'south' ? area.top : middle, CHART_WIDTH, middle - area.top);
  pen.clip();
  paintFill(pen, points, middle, tint(THEME[side], 7));
  pen.restore();
}

/** A triangle that points the way the mistake moved the line, so that its shape tells whose it was. */
function paintMistake(pen: Pen, side: Side, { x, y }: Point): void {
  pen.save();
  pen.translate(x, y);
  pen.rotate(side === 'south' ? Math.PI / 2 : -Math.PI / 2);
  paintIcon(pen, 'triangle', 0, 0, { size: 34, colour: THEME[side], halo: THEME.table });
  pen.restore();
}

function paintMistakeKey(pen: Pen, sides: readonly Side[], area: Area, t: Translate): void {
  const words = t('picture-chart-mistake');
  write(pen, words, area.right, TITLE_Y, { ...AXIS_TEXT, align: 'right' });
  const edge = area.right - textWidth(words, AXIS_TEXT.size) - 26;
  sides.forEach((side, index) => paintMistake(pen, side, { x: edge - 34 * index, y: TITLE_Y }));
}

export function advantageChartPng({ values, mistakes, current }: Advantage, t: Translate): Promise<Buffer> {
  const area = plotArea(36);
  const yOf = (value: number): number =>
    area.top + ((1 - Math.min(Math.max(value, -1), 1)) / 2) * (area.bottom - area.top);
  const points = values.map((value, index) => ({ x: xOf(index, values.length, area), y: yOf(value) }));
  const shown = mistakes.filter(({ turn }) => turn in points);
  const looked = current === undefined ? undefined : points[current];

  return chartPng(t('picture-chart-advantage'), (pen) => {
    for (const side of SIDES) paintLead(pen, side, points, area);
    for (const value of [-1, 0, 1])
      paintRule(pen, area, yOf(value), value === 0 ? THEME.mutedText : GRID_COLOUR);
    paintNumbers(pen, values.length, area);
    if (looked)
      paintLine(
        pen,
        [area.top, area.bottom].map((y) => ({ x: looked.x, y })),
        THEME.text,
        3,
      );
    paintLine(pen, points, THEME.text, points.length > 150 ? 3 : 5);
    for (const side of SIDES) {
      const words = t('picture-chart-ahead', { side: sideName(side, t) });
      const style = { size: 28, colour: THEME[side], halo: THEME.table, align: 'left' } as const;
      write(pen, words, area.left, yOf(side === 'south' ? 0.82 : -0.82), style);
    }
    if (points.length <= 2) for (const point of points) paintDot(pen, point, 8, THEME.text);
    if (looked) paintDot(pen, looked, 11, THEME.text);
    for (const { turn, side } of shown) paintMistake(pen, side, points[turn]!);
    if (shown.length > 0)
      paintMistakeKey(
        pen,
        SIDES.filter((side) => shown.some((each) => each.side === side)),
        area,
        t,
      );
  });
}

/** Round levels that take in every rating. */
function ratingLevels(ratings: readonly number[]): number[] {
  const [least, most] = [Math.min(...ratings), Math.max(...ratings)];
  const slack = Math.max(0, LEAST_RATING_SPAN - (most - least)) / 2;
  const step = roundStep(most - least + 2 * slack, 4);
  const [first, last] = [Math.floor((least - slack) / step), Math.ceil((most + slack) / step)];
  return Array.from({ length: last - first + 1 }, (_, index) => (first + index) * step);
}

function paintRatings(pen: Pen, ratings: readonly number[]): void {
  const area = plotArea(116);
  const levels = ratingLevels(ratings);
  const [lowest, highest] = [levels[0]!, levels.at(-1)!];
  const yOf = (rating: number): number =>
    area.bottom - ((rating - lowest) / (highest - lowest)) * (area.bottom - area.top);
  const points = ratings.map((rating, index) => ({ x: xOf(index, ratings.length, area), y: yOf(rating) }));

  paintFill(pen, points, area.bottom, tint(THEME.north, 1));
  for (const level of levels) {
    paintRule(pen, area, yOf(level), GRID_COLOUR);
    write(pen, String(level), area.left - 18, yOf(level), { ...AXIS_TEXT, align: 'right' });
  }
  paintNumbers(pen, ratings.length, area);
  paintLine(pen, points, THEME.north, 5);
  if (points.length <= 30) for (const point of points) paintDot(pen, point, 7, THEME.north);
  paintDot(pen, points.at(-1)!, 11, THEME.south);
  write(pen, String(Math.round(ratings.at(-1)!)), area.right, TITLE_Y, {
    size: 42,
    colour: THEME.south,
    align: 'right',
  });
}

/** Ratings from the oldest to the latest. */
export function ratingChartPng(ratings: readonly number[], t: Translate): Promise<Buffer> {
  return chartPng(t('picture-chart-rating'), (pen) => {
    if (ratings.length > 0) paintRatings(pen, ratings);
    else write(pen, t('picture-chart-no-rating'), CHART_WIDTH / 2, 230, { ...AXIS_TEXT, size: 34 });
  });
}
