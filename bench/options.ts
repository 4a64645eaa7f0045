import { parseRuleset, RULESET_IDS, type RulesetId } from '../src/rules/index.js';

export function rulesOption(text: string): RulesetId {
  const rules = parseRuleset(text);
  if (!rules) throw new RangeError(`--rules must be one of ${RULESET_IDS.join(', ')}`);
  return rules;
}
