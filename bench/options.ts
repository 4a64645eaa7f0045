import { parseArgs } from 'node:util';
import { parseRuleset, RULESET_IDS, type RulesetId } from '../src/rules/index.js';

type Options<Name extends string> = Record<Name | 'seed', number> & { rules: RulesetId; paths: string[] };

/** Reads `--rules`, `--seed`, a number for each of the names in `defaults`, and any paths. */
export function readOptions<Name extends string>(defaults: Record<Name, number>): Options<Name> {
  const numbers = Object.entries<number>({ seed: 1, ...defaults });
  const names = ['rules', ...numbers.map(([name]) => name)];
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: Object.fromEntries(names.map((name) => [name, { type: 'string' }] as const)),
  });
  const rules = parseRuleset(values.rules ?? 'comoros');
  if (!rules) throw new RangeError(`--rules must be one of ${RULESET_IDS.join(', ')}`);
  const given = numbers.map(([name, usual]) => {
    const value = Number(values[name] ?? usual);
    if (!Number.isInteger(value) || value < 0) throw new RangeError(`--${name} must be a whole number`);
    return [name, value];
  });
  return { ...Object.fromEntries(given), rules, paths: positionals } as Options<Name>;
}
