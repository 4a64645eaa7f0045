/** `npm run bench`. docs/load.md explains the options. */
import { parseArgs } from 'node:util';
import { scratchFile } from '../scratch.js';
import { benchArchive } from './archive.js';
import { benchMoves } from './moves.js';
import { benchTaps } from './taps.js';

const { values } = parseArgs({
  options: {
    only: { type: 'string' },
    taps: { type: 'string', default: '100' },
    against: { type: 'string' },
    games: { type: 'string', default: '10000' },
    seconds: { type: 'string', default: '600' },
    rate: { type: 'string', default: '80' },
    database: { type: 'string', default: scratchFile('load.db') },
  },
});
const { only, taps, against, games, seconds, rate, database: url } = values;

const BENCHMARKS = {
  taps: () => benchTaps(Number(taps), against),
  moves: () =>
    benchMoves({ url, games: Number(games), moves: Number(seconds) * Number(rate), rate: Number(rate) }),
  archive: benchArchive,
};

const chosen = Object.entries(BENCHMARKS).filter(([name]) => name === (only ?? name));
if (chosen.length === 0) throw new RangeError(`--only must be one of ${Object.keys(BENCHMARKS).join(', ')}`);
for (const [, run] of chosen) await run();
