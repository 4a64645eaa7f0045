/**
 * Fits a ruleset's winning chances to self-play and saves them in assets/chances.json. It then checks them
 * on half as many other games.
 *
 *     node dist/scripts/fit-chances.js [--rules comoros] [--games 600] [--nodes 2000] [--seed 1]
 */
import { writeFileSync } from 'node:fs';
import { readOptions } from '../bench/options.js';
import { bandsOf, calibrationError, mean, playForecasts, type Forecast } from '../harness/calibration.js';
import {
  CHANCES_FILE,
  chanceScales,
  chancesOnScale,
  phaseOf,
  winningChances,
} from '../src/computer/chances.js';

/** In seeds, by halves. */
const SCALES_TRIED = Array.from({ length: 120 }, (_, index) => (index + 1) / 2);
const BANDS = 10;

/** The scale under which the results were likeliest. */
function fitScale(forecasts: readonly Forecast[]): number {
  const likelihoods = SCALES_TRIED.map((scale) =>
    mean(forecasts, ({ score, points }) => {
      const chances = chancesOnScale(score, scale);
      return points * Math.log(chances) + (1 - points) * Math.log(1 - chances);
    }),
  );
  return SCALES_TRIED[likelihoods.indexOf(Math.max(...likelihoods))]!;
}

const selfPlay = readOptions({ games: 600, nodes: 2000 });
const { rules, games, seed } = selfPlay;

const forecasts = playForecasts(selfPlay);
const phases = new Set(forecasts.map(({ position }) => phaseOf(position)));
const scales = chanceScales();
scales[rules] = Object.fromEntries(
  [...phases].map((phase) => [
    phase,
    fitScale(forecasts.filter(({ position }) => phaseOf(position) === phase)),
  ]),
);
writeFileSync(CHANCES_FILE, `${JSON.stringify(scales, null, 2)}\n`);
console.log(`${rules}, ${forecasts.length} positions: ${JSON.stringify(scales[rules])}`);

const heldOut = playForecasts({ ...selfPlay, games: games / 2, seed: ~seed });
const bands = bandsOf(heldOut, ({ score, position }) => winningChances(score, position), BANDS);
const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;
for (const { count, said, scored } of bands) {
  console.log(`said ${percent(said)}, scored ${percent(scored)}, in ${count} held-out positions`);
}
console.log(`mean error: ${percent(calibrationError(bands))}`);
