import type { Canvas } from '@napi-rs/canvas';
import { describe, expect, test } from 'vitest';
import { chancesChartPng } from '../../src/render/index.js';
import { THEME } from '../../src/render/theme.js';
import { gameAfter } from '../../src/rules/index.js';
import { finishedGames } from '../computer/positions.js';
import { decode, greyDifference, onPhone, whereIs } from './pictures.js';
import { en } from './scenes.js';

const BELOW_TITLE = 70;
const EVEN_Y = 257;
/** Above the labels' letters, and inside their plates. */
const LABELS_Y = 79;
const game = gameAfter(finishedGames('comoros', 1)[0]!, 20);

async function steady(chances: number, mistakes: number[] = []): Promise<Canvas> {
  return decode(await chancesChartPng({ game, chances: game.positions.map(() => chances), mistakes }, en));
}

/** The stretches of the labels' row that are not background, as the column where each begins. */
function labelStarts(chart: Canvas): number[] {
  const { data } = chart.getContext('2d').getImageData(0, LABELS_Y, chart.width, 1);
  const isBare = (x: number) =>
    Buffer.from(data.slice(4 * x, 4 * x + 3)).toString('hex') === THEME.table.slice(1);
  return Array.from({ length: chart.width - 1 }, (_, x) => x + 1).filter((x) => isBare(x - 1) && !isBare(x));
}

describe('the chart of winning chances', () => {
  test("puts South's above the middle and North's below", async () => {
    const heightOf = async (chances: number) => whereIs(await steady(chances), THEME.text, BELOW_TITLE)!.y;
    expect(Math.round(await heightOf(75))).toBeCloseTo(EVEN_Y - 60, -1);
    expect(Math.round(await heightOf(25))).toBeCloseTo(EVEN_Y + 60, -1);
  });

  test('shows a mistake without colour, on a phone', async () => {
    const [plain, marked] = [onPhone(await steady(50)), onPhone(await steady(50, [9]))];
    expect(greyDifference(plain, marked, { x: 438, y: EVEN_Y, width: 40, height: 40 })).toBeGreaterThan(25);
  });

  test.each([0, 7, 14])('keeps six labels apart and in the picture, from turn %i on', async (first) => {
    const mistakes = Array.from({ length: 6 }, (_, index) => first + index);
    expect(labelStarts(await steady(50, mistakes))).toHaveLength(6);
  });
});
