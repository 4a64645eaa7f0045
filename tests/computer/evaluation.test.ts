import { describe, expect, test } from 'vitest';
import { playMatch, type Player } from '../../harness/match.js';
import { fitWeights, sampleOf } from '../../scripts/tune-fit.js';
import { expectedResult } from '../../src/computer/scores.js';
import { evaluate, type Weights } from '../../src/computer/search/evaluate.js';
import { useWeights, weightCount } from '../../src/computer/search/features.js';
import { search } from '../../src/computer/search/search.js';
import { situationOf } from '../../src/computer/situation.js';
import { tunedWeights } from '../../src/computer/weights.js';
import { seededRandom } from '../../src/random.js';
import { storePosition } from '../../src/rules/core/frames.js';
import { RULESET_IDS, RULESETS, type Position } from '../../src/rules/index.js';
import { finishedGames } from './positions.js';

function scoreOf(position: Position, weights: Weights): number {
  useWeights(weights);
  storePosition(position, 0);
  return evaluate(RULESETS[position.rules], true, 0);
}

function playerWith(weights: Weights | null): Player {
  return (game) => search(situationOf(game), { weights, depth: 3 }).line[0]!;
}

describe.each(RULESET_IDS)('in %s', (rules) => {
  const weights = tunedWeights(rules);
  const positions = finishedGames(rules, 10).flatMap((game) => game.positions);

  test('the tuner sees the features that the evaluation weighs', () => {
    for (const position of positions) {
      const { lead, features } = sampleOf(position, 0);
      expect(features.reduce((sum, feature) => sum + weights[feature]!, lead)).toBe(
        scoreOf(position, weights),
      );
    }
  });

  test('fitting brings the evaluation nearer to its targets', () => {
    const targets = positions.map((position) => expectedResult(scoreOf(position, weights)));
    const error = (tried: Weights): number =>
      positions.reduce(
        (sum, position, index) => sum + (expectedResult(scoreOf(position, tried)) - targets[index]!) ** 2,
        0,
      );
    const blank = new Int16Array(weightCount(RULESETS[rules]));
    const samples = positions.map((position, index) => sampleOf(position, targets[index]!));
    expect(error(fitWeights(blank, samples, seededRandom(1)))).toBeLessThan(0.8 * error(blank));
  });

  test('the tuned weights beat counting seeds', () => {
    const match = { rules, games: rules === 'kujifunza' ? 1000 : 100, seed: 1 };
    expect(playMatch(playerWith(weights), playerWith(null), match).interval[0]).toBeGreaterThan(0.5);
  });
});
