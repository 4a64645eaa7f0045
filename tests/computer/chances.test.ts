import { describe, expect, test } from 'vitest';
import { bandsOf, calibrationError, playForecasts, type Forecast } from '../../harness/calibration.js';
import { chanceScales, prospectsOf, winningChances } from '../../src/computer/chances.js';
import { DECISIVE, SEED, WIN } from '../../src/computer/scores.js';
import { RULESET_IDS, startPosition } from '../../src/rules/index.js';

describe.each(RULESET_IDS)('in %s', (rules) => {
  const start = startPosition(rules);

  test('the chances have been fitted, rise with the score, and add up to one for the two sides', () => {
    expect(chanceScales()).toHaveProperty(rules);
    const chances = [-10, -1, 0, 1, 10].map((seeds) => winningChances(seeds * SEED, start));
    expect(chances).toEqual([...new Set(chances)].sort((one, other) => one - other));
    chances.forEach((value, index) => expect(value + chances.at(-1 - index)!).toBeCloseTo(1));
  });
});

test('only a forced result is certain', () => {
  const start = startPosition();
  expect([winningChances(-DECISIVE, start), winningChances(DECISIVE, start)]).toEqual([0.01, 0.99]);
  expect(prospectsOf(WIN - 5, start)).toEqual({
    chances: 1,
    forcedWin: { winner: 'south', turns: 3 },
    score: 995,
  });
  expect(prospectsOf(4 - WIN, start)).toEqual({
    chances: 0,
    forcedWin: { winner: 'north', turns: 2 },
    score: -996,
  });
});

// scripts/fit-chances.ts checks each ruleset, over more games than a test can afford.
test('the chances foretell new games better than bolder or more timid ones', () => {
  const forecasts = playForecasts({ rules: 'comoros', games: 60, nodes: 1000, seed: 99 });
  const errorWith = (boldness: number) =>
    calibrationError(
      bandsOf(forecasts, ({ score, position }: Forecast) => winningChances(boldness * score, position), 5),
    );
  expect(errorWith(1)).toBeLessThan(Math.min(0.08, errorWith(3), errorWith(1 / 3)));
});
