/**
 * What the weights, and the extensions with the pruning, are worth: the whole search against itself
 * without each, at the same number of nodes a turn. Last, how many openings leave nothing to play for.
 *
 *     node dist/bench/search-gains.js [--rules comoros] [--games 400] [--nodes 10000] [--seed 1] [--sift 0]
 */
import { search, type SearchPlan } from '../src/computer/search/search.js';
import { situationOf } from '../src/computer/situation.js';
import { tunedWeights } from '../src/computer/weights.js';
import { seededRandom } from '../src/random.js';
import { describeMatch, isAlreadyWon, playMatch, randomOpening, type Player } from '../harness/match.js';
import { readOptions } from './options.js';

const OPENINGS = 100;
const NODES_AN_OPENING = 200_000;

const { nodes, ...match } = readOptions({ games: 400, nodes: 10_000, sift: 0 });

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

const random = seededRandom(match.seed);
const openings = Array.from({ length: OPENINGS }, () => randomOpening(match.rules, random));
const decided = openings.filter((game) => isAlreadyWon(game, NODES_AN_OPENING));
console.log(`openings already won by force: ${decided.length} of ${OPENINGS}`);
