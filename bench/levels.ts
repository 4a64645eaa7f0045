/**
 * Each level against the one below, and a player who takes the most seeds against level 1. Nothing here
 * reads a clock, so a seed always gives the same figures.
 *
 *     node dist/bench/levels.js [--rules comoros] [--games 200] [--seed 1]
 */
import { greedy } from '../harness/baseline.js';
import { describeMatch, playerAt, playMatch } from '../harness/match.js';
import { LEVELS } from '../src/computer/index.js';
import { readOptions } from './options.js';

const match = readOptions({ games: 200 });

console.log(`greedy against 1: ${describeMatch(playMatch(greedy, playerAt(1), match))}`);
LEVELS.slice(1).forEach((level, index) => {
  const below = LEVELS[index]!;
  console.log(
    `${level} against ${below}: ${describeMatch(playMatch(playerAt(level), playerAt(below), match))}`,
  );
});
