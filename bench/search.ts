/**
 * Speed and depth in 500 ms of CPU from each opening position, as played and with every line followed
 * to the same depth. The first run includes compiling the search.
 *
 *     node dist/bench/search.js
 */
import { search } from '../src/computer/search/search.js';
import { situationOf } from '../src/computer/situation.js';
import { tunedWeights } from '../src/computer/weights.js';
import { newGame, RULESET_IDS, startPosition, type RulesetId } from '../src/rules/index.js';
import { cpuMs } from './cpu-time.js';
import { describeSpread } from './spread.js';

const MS = 500;
const RUNS = 7;

function measure(rules: RulesetId, uniform: boolean): string {
  const situation = situationOf(newGame(startPosition(rules)));
  const runs = Array.from({ length: RUNS }, () => {
    const started = cpuMs();
    const shouldStop = (): boolean => cpuMs() >= started + MS;
    const { nodes, depth } = search(situation, { weights: tunedWeights(rules), uniform, shouldStop });
    return { depth, rate: nodes / (cpuMs() - started) / 1000 };
  });
  const rates = describeSpread(
    runs.map(({ rate }) => rate),
    2,
  );
  const depths = describeSpread(
    runs.map(({ depth }) => depth),
    0,
  );
  return `${rates} million nodes a CPU second, depth ${depths}`;
}

for (const rules of RULESET_IDS) {
  console.log(`${rules}: ${measure(rules, false)}`);
  console.log(`${rules}, uniform: ${measure(rules, true)}`);
}
