/**
 * Tunes the evaluation by self-play. Each round plays games, fits new weights to them, and saves those
 * only if they then beat the old ones in a match. With no file of weights, it starts from none.
 *
 *     node dist/scripts/tune.js [--rules comoros] [--rounds 3] [--games 10000] [--depth 4] [--seed 1]
 */
import { existsSync, writeFileSync } from 'node:fs';
import { readOptions } from '../bench/options.js';
import { describeMatch, playMatch, playOut, randomOpening, type Player } from '../harness/match.js';
import { expectedResult, SEED } from '../src/computer/scores.js';
import type { Weights } from '../src/computer/search/evaluate.js';
import { weightCount } from '../src/computer/search/features.js';
import { search } from '../src/computer/search/search.js';
import { situationOf } from '../src/computer/situation.js';
import { tunedWeights, weightsFile } from '../src/computer/weights.js';
import { seededRandom } from '../src/random.js';
import { currentPosition, gameOutcome, RULESETS } from '../src/rules/index.js';
import { fitWeights, sampleOf, type Sample } from './tune-fit.js';

/** The λ of TD(λ): how much of a position's target comes from later in the game, not its own search. */
const HINDSIGHT = 0.6;
const LONGEST_OPENING = 12;
const NOISE = 3 * SEED;
const SAMPLES_KEPT = 1_500_000;
const MATCH_GAMES = 2000;
/** `zanzibar` has only 124 openings of four turns, and these players would repeat their games. */
const MATCH_OPENING = 8;
const WEIGHTS_PER_LINE = 16;

const { rules, rounds, games, depth, seed } = readOptions({ rounds: 3, games: 10_000, depth: 4 });
const random = seededRandom(seed);

/** Random openings and blurred choices show the weights positions that good play would avoid. */
function selfPlay(weights: Weights): Sample[] {
  const expectations = new Map<number, number>();
  const player: Player = (game) => {
    const { line, score } = search(situationOf(game), { weights, depth, bias: () => NOISE * random() });
    expectations.set(game.turns.length, expectedResult(score));
    return line[0]!;
  };
  const opening = randomOpening(rules, random, 1 + Math.floor(random() * LONGEST_OPENING));
  const game = playOut(opening, { south: player, north: player }, random);

  const { winner } = gameOutcome(game)!;
  let target = winner === null ? 0 : winner === currentPosition(game).toMove ? 1 : -1;
  const samples = [];
  for (let index = game.turns.length - 1; index >= opening.turns.length; index--) {
    target = HINDSIGHT * -target + (1 - HINDSIGHT) * (expectations.get(index) ?? -target);
    samples.push(sampleOf(game.positions[index]!, target));
  }
  return samples;
}

function playerWith(weights: Weights): Player {
  return (game) => search(situationOf(game), { weights, depth }).line[0]!;
}

function save(weights: Weights): void {
  const text = Array.from(weights, (weight, index) => weight + ((index + 1) % WEIGHTS_PER_LINE ? ' ' : '\n'));
  writeFileSync(weightsFile(rules), `${text.join('').trimEnd()}\n`);
}

let champion = existsSync(weightsFile(rules))
  ? tunedWeights(rules)
  : new Int16Array(weightCount(RULESETS[rules]));
let samples: Sample[] = [];
for (let round = 1; round <= rounds; round++) {
  const played = Array.from({ length: games }, () => selfPlay(champion));
  samples = samples.concat(played.flat()).slice(-SAMPLES_KEPT);
  const challenger = fitWeights(champion, samples, random);
  const match = { rules, games: MATCH_GAMES, seed: seed + round, openingTurns: MATCH_OPENING };
  const result = playMatch(playerWith(challenger), playerWith(champion), match);
  const kept = result.share > 0.5;
  if (kept) save((champion = challenger));
  console.log(
    `round ${round}, ${samples.length} positions: ${describeMatch(result)}, ${kept ? 'kept' : 'dropped'}`,
  );
}
