/**
 * Turns counted per CPU second at depth 11, from the start. Only the last turn of each line is counted,
 * and every one is sown to its end.
 *
 *     node dist/bench/perft.js
 */
import { perft, RULESET_IDS, startPosition } from '../src/rules/index.js';
import { cpuMs } from './cpu-time.js';
import { describeSpread } from './spread.js';

const DEPTH = 11;
const RUNS = 5;

for (const rules of RULESET_IDS) {
  let turns = 0;
  const rates = Array.from({ length: RUNS }, () => {
    const started = cpuMs();
    turns = perft(startPosition(rules), DEPTH);
    return turns / (cpuMs() - started) / 1000;
  });
  console.log(`${rules}: ${turns} turns, ${describeSpread(rates, 1)} million a CPU second`);
}
