import { expect, it } from 'vitest';
import { LANGUAGES, translator } from '../../src/language/translate.js';
import { rulePages } from '../../src/learning/rule-pages.js';

it.each(LANGUAGES)('the pages of kujifunza speak of no reserve and no queen (%s)', (language) => {
  const t = translator(language);
  for (const { id } of rulePages('kujifunza')) {
    expect(t(`page-${id}-title`) + t(`page-${id}`, { open: '' })).not.toMatch(/r[eé]serve|queen|reine/i);
  }
});
