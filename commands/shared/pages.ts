import { button, buttonRows, disabledIf, type Button, type Row } from '../../src/discord/components.js';
import type { Target } from '../../src/discord/control.js';
import type { Translate } from '../../src/language/translate.js';

/** Previous and Next, unless there is one page only, and then the `others`. Pages count from 0. */
export function pageRows(
  targetOf: (page: number) => Target,
  { page, hasMore }: { page: number; hasMore: boolean },
  t: Translate,
  ...others: Button[]
): Row[] {
  if (page === 0 && !hasMore) return buttonRows(others);
  return buttonRows([
    disabledIf(page === 0, button(t('button-previous'), targetOf(page - 1))),
    disabledIf(!hasMore, button(t('button-next'), targetOf(page + 1))),
    ...others,
  ]);
}
