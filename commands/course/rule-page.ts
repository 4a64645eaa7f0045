import { rulePages } from '../../src/course/rule-pages.js';
import { button, buttonRows } from '../../src/discord/components.js';
import type { MessageView } from '../../src/discord/message.js';
import type { Translate } from '../../src/language/translate.js';
import { tellTurn } from '../../src/language/turns.js';
import { RULESET_IDS, type RulesetId } from '../../src/rules/index.js';
import { boardResult } from '../games/messages/ending.js';
import { rulesControl } from './controls.js';

const OPEN_POINT = '◊';

/** The words and diagram of a page, counted from 0. */
export function rulePageView(rules: RulesetId, page: number, t: Translate): MessageView {
  const pages = rulePages(rules);
  const { id, diagram } = pages[page]!;
  const text = t(`page-${id}`, { rules });
  const trace = diagram?.trace;
  return {
    lines: [
      t('page-heading', { title: t(`page-${id}-title`) }),
      text,
      trace && `-# ${t('page-example', { turn: tellTurn(trace, t) })}`,
      text.includes(OPEN_POINT) && `-# ${t('page-open', { rules })}`,
      `-# ${t('page-footer', { rules: t(`rules-${rules}`), number: page + 1, count: pages.length })}`,
    ],
    scene: diagram && {
      ...diagram,
      bottom: 'south',
      ...(trace && { playable: [], result: boardResult(trace) }),
    },
  };
}

/** The rulesets side by side, with a button for the pages of each. */
export function whichRulesView(t: Translate): Required<Pick<MessageView, 'lines' | 'rows'>> {
  return {
    lines: [t('page-heading', { title: t('page-which-title') }), t('page-which')],
    rows: buttonRows(
      RULESET_IDS.map((rules) => button(t(`rules-${rules}`), rulesControl({ rules }), 'primary')),
    ),
  };
}
