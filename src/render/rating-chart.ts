import type { Translate } from '../language/translate.js';
import { write } from './art/lettering.js';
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
  tint,
  TITLE_Y,
  xOf,
} from './art/plot.js';
import type { Pen } from './raster/bitmap.js';
import { THEME } from './theme.js';

/** Keeps a steady rating from looking like a wild one. */
const LEAST_RATING_SPAN = 60;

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
