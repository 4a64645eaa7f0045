import { button, buttonRows, disabledIf, type Row, type Target } from '../../src/discord/controls.js';
import type { Translate } from '../../src/language/translate.js';

/** Previous and Next, unless there is one page only. The handler gets the page, from 0, as its last argument. */
export function pageRows(
  target: Target,
  { page, hasMore }: { page: number; hasMore: boolean },
  t: Translate,
): Row[] {
  if (page === 0 && !hasMore) return [];
  return buttonRows([
    disabledIf(page === 0, button(t('button-previous'), [...target, page - 1])),
    disabledIf(!hasMore, button(t('button-next'), [...target, page + 1])),
  ]);
}
