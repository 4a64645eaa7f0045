import type { FormatId, Terms } from '../tournament.js';
import { CUP } from './cup.js';
import type { Format } from './format.js';
import { KNOCKOUT } from './knockout.js';
import { LEAGUE } from './league.js';
import { SWISS } from './swiss.js';

const FORMATS: Readonly<Record<FormatId, Format>> = {
  cup: CUP,
  knockout: KNOCKOUT,
  league: LEAGUE,
  swiss: SWISS,
};

export function formatOf({ terms }: { readonly terms: Pick<Terms, 'format'> }): Format {
  return FORMATS[terms.format];
}
