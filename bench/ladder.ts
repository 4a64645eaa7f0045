/**
 * Each rung against the one below. `--nodes` is rung 12's budget for a turn: the default is about what it
 * searches in its 1.2 seconds. Nothing here reads a clock, so a seed always gives the same figures.
 *
 *     node dist/bench/ladder.js [--rules comoros] [--games 200] [--from 2] [--to 12] [--nodes 2000000] [--seed 1]
 */
import { describeMatch, playerOf, playMatch } from '../harness/match.js';
import { rungAbove, RUNGS } from '../src/computer/index.js';
import { readOptions } from './options.js';

const { from, to, nodes, ...match } = readOptions({ games: 200, from: 2, to: 12, nodes: 2_000_000 });

for (const below of RUNGS) {
  const rung = rungAbove(below);
  if (!rung || rung < from || rung > to) continue;
  const result = playMatch(playerOf({ rung }, nodes), playerOf({ rung: below }, nodes), match);
  console.log(`${rung} against ${below}: ${describeMatch(result)}`);
}
