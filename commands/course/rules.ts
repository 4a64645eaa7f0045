import { rulePages } from '../../src/course/rule-pages.js';
import { on, type Command, type Context, type Handled } from '../../src/discord/command.js';
import { button, buttonRows, disabledIf, type MenuItem } from '../../src/discord/components.js';
import type { MessageView } from '../../src/discord/message.js';
import { inPrivate, type Reply } from '../../src/discord/reply.js';
import type { Translate } from '../../src/language/translate.js';
import { positionOutcome, RULESET_IDS, type RulesetId } from '../../src/rules/index.js';
import { rulesOption, rulesOrDefault } from '../shared/options.js';
import { showToChannel } from '../shared/show.js';
import { item, moreMenu } from '../study/page.js';
import {
  learnControl,
  rulePageControl,
  rulesControl,
  showRulePageControl,
  showWhichRulesControl,
  whichRulesControl,
} from './controls.js';

interface Bookmark {
  readonly rules: RulesetId;
  /** Counted from 0. */
  readonly page: number;
}

const OPEN_POINT = '◊';

/** An old button may name a page that has gone since. */
function existing({ rules, page }: Bookmark): Bookmark {
  return { rules, page: Math.min(page, rulePages(rules).length - 1) };
}

function rulePageView({ rules, page }: Bookmark, t: Translate): MessageView {
  const pages = rulePages(rules);
  const { id, diagram } = pages[page]!;
  const text = t(`page-${id}`, { rules });
  const footer = t('page-footer', { rules: t(`rules-${rules}`), number: page + 1, count: pages.length });
  const trace = diagram?.trace;
  return {
    lines: [
      t('page-heading', { title: t(`page-${id}-title`) }),
      text,
      `-# ${footer}${text.includes(OPEN_POINT) ? ` · ${t('page-open', { rules })}` : ''}`,
    ],
    scene: diagram && {
      ...diagram,
      bottom: 'south',
      caption: t('page-example'),
      ...(trace && { playable: [], result: positionOutcome(trace.after) ?? undefined }),
    },
  };
}

function openPage({ t }: Context, bookmark: Bookmark): Reply {
  const { rules, page } = existing(bookmark);
  const pages = rulePages(rules);
  const rows = [
    ...buttonRows([
      disabledIf(page === 0, button('‹', rulesControl({ rules, page: page - 1 }))),
      page + 1 < pages.length
        ? button(t('button-next'), rulesControl({ rules, page: page + 1 }), 'success')
        : button(t('button-next-rules'), learnControl({}), 'success'),
    ]),
    ...moreMenu(
      [
        ...pages.map(({ id }, index) =>
          item(`${index + 1}. ${t(`page-${id}-title`)}`, rulesControl({ rules, page: index })),
        ),
        item(t('page-which-title'), whichRulesControl({})),
        ...RULESET_IDS.map(
          (id) => id !== rules && item(t(`rules-choice-${id}`), rulesControl({ rules: id })),
        ),
        item(t('button-show'), showRulePageControl({ rules, page })),
      ],
      t,
    ),
  ];
  return inPrivate({ ...rulePageView({ rules, page }, t), rows });
}

/** The rulesets side by side, with a button for the pages of each. */
function whichRulesView(t: Translate, menu: readonly MenuItem[] = []): MessageView {
  const buttons = RULESET_IDS.map((rules) => button(t(`rules-${rules}`), rulesControl({ rules }), 'primary'));
  return {
    lines: [t('page-heading', { title: t('page-which-title') }), t('page-which')],
    rows: [...buttonRows(buttons), ...moreMenu(menu, t)],
  };
}

/** The page stays as it was shown: its one button opens a private copy to read on from. */
function showPage(context: Context, bookmark: Bookmark): Handled {
  const { t } = context;
  const rows = buttonRows([button(t('page-read-on'), rulesControl(existing(bookmark)))]);
  return showToChannel(context, { ...rulePageView(existing(bookmark), t), rows });
}

export const rules: Command = {
  path: 'mraha rules',
  options: [rulesOption],
  run: async (context, options) =>
    openPage(context, { rules: await rulesOrDefault(context, options), page: 0 }),
  controls: [
    on(rulesControl, openPage),
    on(rulePageControl, openPage),
    on(whichRulesControl, ({ t }) =>
      inPrivate(whichRulesView(t, [item(t('button-show'), showWhichRulesControl({}))])),
    ),
    on(showRulePageControl, showPage),
    on(showWhichRulesControl, (context) => showToChannel(context, whichRulesView(context.t))),
  ],
};
