/**
 * The computer against the depth-8 baseline.
 *
 *     node dist/bench/strength.js [--rules comoros] [--games 200] [--ms 100] [--seed 1]
 */
import { parseArgs } from 'node:util';
import { search } from '../src/computer/search/search.js';
import { situationOf } from '../src/computer/situation.js';
import { tunedWeights } from '../src/computer/weights.js';
import { baseline } from './baseline.js';
import { cpuMs } from './cpu-time.js';
import { describeMatch, playMatch, type Player } from './match.js';
import { rulesOption } from './options.js';

const { values } = parseArgs({
  options: {
    rules: { type: 'string', default: 'comoros' },
    games: { type: 'string', default: '200' },
    ms: { type: 'string', default: '100' },
    seed: { type: 'string', default: '1' },
  },
});
const rules = rulesOption(values.rules);

const computer: Player = (game) => {
  const deadline = cpuMs() + Number(values.ms);
  return search(situationOf(game), { weights: tunedWeights(rules), shouldStop: () => cpuMs() >= deadline })
    .line[0]!;
};

const result = playMatch(computer, baseline, {
  rules,
  games: Number(values.games),
  seed: Number(values.seed),
});
console.log(`${rules}, ${values.ms} ms of CPU a turn: ${describeMatch(result)}`);
