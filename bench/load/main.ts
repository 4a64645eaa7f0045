/** npm run bench -- [--only moves|archive] [--games 10000] [--moves 50000] [--rate 100] [--database URL of an empty one] */
import { parseArgs } from 'node:util';
import { scratchFile } from '../scratch.js';
import { benchArchive } from './archive.js';
import { benchMoves } from './moves.js';

const { values } = parseArgs({
  options: {
    only: { type: 'string' },
    games: { type: 'string', default: '10000' },
    moves: { type: 'string', default: '50000' },
    rate: { type: 'string', default: '100' },
    database: { type: 'string', default: scratchFile('load.db') },
  },
});
const { only, games, moves, rate, database: url } = values;

if (only !== 'archive')
  await benchMoves({ url, games: Number(games), moves: Number(moves), rate: Number(rate) });
if (only !== 'moves') await benchArchive();
