import { rulePages } from '../../src/course/rule-pages.js';
import { on, type Command, type Context, type Handled } from '../../src/discord/command.js';
import { button, buttonRows, menuRows, type Row } from '../../src/discord/components.js';
import type { Translate } from '../../src/language/translate.js';
import { RULESET_IDS, type RulesetId } from '../../src/rules/index.js';
import { rulesOption, rulesOrDefault } from '../shared/options.js';
import { pageRows } from '../shared/pages.js';
import { showButton } from '../shared/show-button.js';
import { showToChannel } from '../shared/show.js';
import {
  rulePageControl,
  rulesControl,
  showRulePageControl,
  showWhichRulesControl,
  whichRulesControl,
} from './controls.js';
import { rulePageView, whichRulesView } from './rule-page.js';

interface Bookmark {
  readonly rules: RulesetId;
  readonly page: number;
}

/** An old button may name a page that has gone since. */
function existingPage({ rules, page }: Bookmark): number {
  return Math.min(page, rulePages(rules).length - 1);
}

function browsingRows({ rules, page }: Bookmark, t: Translate): Row[] {
  const pages = rulePages(rules).map(({ id }, index) => ({
    label: `${index + 1}. ${t(`page-${id}-title`)}`,
    target: rulePageControl({ rules, page: index }),
  }));
  const others = RULESET_IDS.filter((id) => id !== rules).map((id) => ({
    label: t(`rules-choice-${id}`),
    target: rulesControl({ rules: id }),
  }));
  return [
    ...pageRows((to) => rulesControl({ rules, page: to }), { page, hasMore: page + 1 < pages.length }, t),
    ...menuRows(t('page-menu'), pages),
    ...menuRows(t('page-rules-menu'), others),
    ...buttonRows([
      button(t('page-which-title'), whichRulesControl({})),
      showButton(showRulePageControl({ rules, page }), t),
    ]),
  ];
}

async function openPage({ answer, t }: Context, bookmark: Bookmark): Handled {
  const { rules } = bookmark;
  const page = existingPage(bookmark);
  await answer.inPrivate({ ...rulePageView(rules, page, t), rows: browsingRows({ rules, page }, t) });
}

async function openComparison({ answer, t }: Context): Handled {
  const view = whichRulesView(t);
  const show = buttonRows([showButton(showWhichRulesControl({}), t)]);
  await answer.inPrivate({ ...view, rows: [...view.rows, ...show] });
}

/** The page stays as it was shown: its one button opens a private copy to read on from. */
function showPage(context: Context, bookmark: Bookmark): Handled {
  const { t } = context;
  const { rules } = bookmark;
  const page = existingPage(bookmark);
  const rows = buttonRows([button(t('page-read-on'), rulesControl({ rules, page }))]);
  return showToChannel(context, { ...rulePageView(rules, page, t), rows });
}

export const rules: Command = {
  path: 'mraha rules',
  options: [rulesOption],
  run: async (context, options) =>
    openPage(context, { rules: await rulesOrDefault(context, options), page: 0 }),
  controls: [
    on(rulesControl, openPage),
    on(rulePageControl, openPage),
    on(whichRulesControl, openComparison),
    on(showRulePageControl, showPage),
    on(showWhichRulesControl, (context) => showToChannel(context, whichRulesView(context.t))),
  ],
};
