/**
 * The computer against the depth-8 baseline.
 *
 *     node dist/bench/strength.js [--rules comoros] [--games 200] [--ms 10] [--seed 1]
 */
import { baseline } from '../harness/baseline.js';
import { describeMatch, playMatch, type Player } from '../harness/match.js';
import { search } from '../src/computer/search/search.js';
import { situationOf } from '../src/computer/situation.js';
import { tunedWeights } from '../src/computer/weights.js';
import { cpuMs } from './cpu-time.js';
import { readOptions } from './options.js';

const { ms, ...match } = readOptions({ games: 200, ms: 10 });
const { rules } = match;

const computer: Player = (game) => {
  const deadline = cpuMs() + ms;
  return search(situationOf(game), { weights: tunedWeights(rules), shouldStop: () => cpuMs() >= deadline })
    .line[0]!;
};

console.log(`${rules}, ${ms} ms of CPU a turn: ${describeMatch(playMatch(computer, baseline, match))}`);
