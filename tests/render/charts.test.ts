import type { Canvas } from '@napi-rs/canvas';
import { describe, expect, test } from 'vitest';
import { advantageChartPng, ratingChartPng, type Advantage } from '../../src/render/index.js';
import { THEME } from '../../src/render/theme.js';
import { decode, greyDifference, onPhone, whereIs } from './pictures.js';
import { en, fr } from './scenes.js';

const BELOW_TITLE = 70;
const MIDDLE = { x: 400, y: 233 };

async function advantage(values: number[], rest: Partial<Advantage> = {}): Promise<Canvas> {
  return decode(await advantageChartPng({ values, mistakes: [], ...rest }, en));
}

async function latestRating(ratings: number[]): Promise<{ x: number; y: number } | undefined> {
  return whereIs(await decode(await ratingChartPng(ratings, fr)), THEME.south, BELOW_TITLE);
}

describe('the advantage chart', () => {
  test.each([1, 2, 501])(
    "puts South's lead above the middle and North's below, with %i points",
    async (count) => {
      const heightOf = async (value: number): Promise<number> =>
        whereIs(await advantage(Array<number>(count).fill(value)), THEME.text, BELOW_TITLE)!.y;
      expect(await heightOf(0.5)).toBeLessThan(MIDDLE.y - 60);
      expect(await heightOf(-0.5)).toBeGreaterThan(MIDDLE.y + 60);
    },
  );

  test('tells whose mistake it was without colour, on a phone', async () => {
    const level = [0, 0, 0];
    const charts = [
      await advantage(level),
      await advantage(level, { mistakes: [{ turn: 1, side: 'south' }] }),
      await advantage(level, { mistakes: [{ turn: 1, side: 'north' }] }),
    ].map(onPhone);
    for (const [index, chart] of charts.entries())
      expect(
        greyDifference(chart, charts.at(index - 1)!, { ...MIDDLE, width: 40, height: 40 }),
      ).toBeGreaterThan(25);
  });

  test('marks the current turn, the first included', async () => {
    const cursor = async (current: number): Promise<number> =>
      whereIs(await advantage([1, 1, 1], { current }), THEME.text, MIDDLE.y)!.x;
    expect(await cursor(0)).toBeLessThan(50);
    expect(Math.abs((await cursor(1)) - MIDDLE.x)).toBeLessThan(2);
  });
});

describe('the rating chart', () => {
  test('ends high after a rise and low after a fall', async () => {
    const [risen, fallen] = [await latestRating([1500, 1700]), await latestRating([1500, 1300])];
    expect(risen!.y).toBeLessThan(120);
    expect(fallen!.y).toBeGreaterThan(340);
    expect(risen!.x).toBeGreaterThan(740);
  });

  test('keeps a lone or steady rating in the middle', async () => {
    for (const ratings of [[1500], [1500, 1500]])
      expect(Math.abs((await latestRating(ratings))!.y - MIDDLE.y)).toBeLessThan(5);
  });

  test('has words and no point without a rating', async () => {
    expect(await latestRating([])).toBeUndefined();
    expect(whereIs(await decode(await ratingChartPng([], en)), THEME.mutedText, BELOW_TITLE)).toBeDefined();
  });
});
