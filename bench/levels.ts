/**
 * Each level against the one below, and a player who takes the most seeds against level 1. Nothing here
 * reads a clock, so a seed always gives the same figures.
 *
 *     node dist/bench/levels.js [--rules comoros] [--games 200] [--seed 1]
 */
import { parseArgs } from 'node:util';
import { LEVELS } from '../src/computer/index.js';
import { greedy } from './baseline.js';
import { describeMatch, playerAt, playMatch } from './match.js';
import { rulesOption } from './options.js';

const { values } = parseArgs({
  options: {
    rules: { type: 'string', default: 'comoros' },
    games: { type: 'string', default: '200' },
    seed: { type: 'string', default: '1' },
  },
});
const match = { rules: rulesOption(values.rules), games: Number(values.games), seed: Number(values.seed) };

console.log(`greedy against 1: ${describeMatch(playMatch(greedy, playerAt(1), match))}`);
LEVELS.slice(1).forEach((level, index) => {
  const below = LEVELS[index]!;
  console.log(
    `${level} against ${below}: ${describeMatch(playMatch(playerAt(level), playerAt(below), match))}`,
  );
});
