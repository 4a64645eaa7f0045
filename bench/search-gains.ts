/**
 * What the weights, and the extension with the pruning, are worth: the whole search against itself
 * without each, at the same number of nodes a turn.
 *
 *     node dist/bench/search-gains.js [--rules comoros] [--games 400] [--nodes 10000] [--seed 1]
 */
import { describeMatch, playMatch, type Player } from '../harness/match.js';
import { search, type SearchPlan } from '../src/computer/search/search.js';
import { situationOf } from '../src/computer/situation.js';
import { tunedWeights } from '../src/computer/weights.js';
import { readOptions } from './options.js';

const { nodes, ...match } = readOptions({ games: 400, nodes: 10_000 });

function playerWith(changes: Partial<SearchPlan>): Player {
  const plan = { weights: tunedWeights(match.rules), shouldStop: (visited: number) => visited >= nodes };
  return (game) => search(situationOf(game), { ...plan, ...changes }).line[0]!;
}

for (const [name, changes] of Object.entries({
  'seed count': { weights: null },
  uniform: { uniform: true },
})) {
  console.log(`against ${name}: ${describeMatch(playMatch(playerWith({}), playerWith(changes), match))}`);
}
