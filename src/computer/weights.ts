import { readFileSync } from 'node:fs';
import { packageFile } from '../package-files.js';
import { RULESETS, type RulesetId } from '../rules/index.js';
import type { Weights } from './search/evaluate.js';
import { weightCount } from './search/features.js';

const loaded = new Map<RulesetId, Weights>();

export function weightsFile(rules: RulesetId): string {
  return packageFile('assets', 'weights', `${rules}.txt`);
}

function readWeights(rules: RulesetId): Weights {
  const weights = Int16Array.from(readFileSync(weightsFile(rules), 'utf8').trim().split(/\s+/), Number);
  if (weights.length !== weightCount(RULESETS[rules])) {
    throw new Error(`${weightsFile(rules)} does not fit the features: delete it and run scripts/tune.ts`);
  }
  return weights;
}

/** The weights that scripts/tune.ts learned by self-play. */
export function tunedWeights(rules: RulesetId): Weights {
  if (!loaded.has(rules)) loaded.set(rules, readWeights(rules));
  return loaded.get(rules)!;
}
