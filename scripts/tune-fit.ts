/** Fits the evaluation's weights to the results of games: logistic regression by gradient descent. */
import { RESULT_SCALE, expectedResult } from '../src/computer/scores.js';
import { seedLead, type Weights } from '../src/computer/search/evaluate.js';
import { listFeatures } from '../src/computer/search/features.js';
import type { Random } from '../src/random.js';
import { storePosition } from '../src/rules/core/frames.js';
import { RULESETS, type Position } from '../src/rules/index.js';

/** A position as the evaluation sees it, and the result that it should have given the mover. */
export interface Sample {
  readonly lead: number;
  readonly features: readonly number[];
  readonly target: number;
}

/** The step of each pass through the samples, as a share of `RESULT_SCALE`. */
const LEARNING_RATES = [0.002, 0.001, 0.0003, 0.0001];

export function sampleOf(position: Position, target: number): Sample {
  storePosition(position, 0);
  return { lead: seedLead(0), features: listFeatures(RULESETS[position.rules], 0), target };
}

export function fitWeights(from: Weights, samples: readonly Sample[], random: Random): Weights {
  const weights = Float64Array.from(from);
  for (const rate of LEARNING_RATES) {
    for (let left = samples.length; left > 0; left--) {
      const { lead, features, target } = samples[Math.floor(random() * samples.length)]!;
      let score = lead;
      for (const feature of features) score += weights[feature]!;
      const step = rate * RESULT_SCALE * (target - expectedResult(score));
      for (const feature of features) weights[feature]! += step;
    }
  }
  return Int16Array.from(weights, Math.round);
}
