import { on, type Command, type Context, type Handled } from '../src/discord/command.js';
import { rulePageControl, rulesControl } from '../src/discord/controls/learning.js';
import { menuRows, type Row } from '../src/discord/views/components.js';
import { boardResult } from '../src/discord/views/ending.js';
import { narrate } from '../src/discord/views/narration.js';
import { quotedMove } from '../src/discord/views/words.js';
import type { Translate } from '../src/language/translate.js';
import { rulePages } from '../src/learning/rule-pages.js';
import { RULESET_IDS, type RulesetId } from '../src/rules/index.js';
import { rulesOption, rulesOrDefault } from './shared/options.js';
import { pageRows } from './shared/pages.js';

const OPEN_POINT = '◊';

function menus(rules: RulesetId, t: Translate): Row[] {
  const pages = rulePages(rules).map(({ id }, index) => ({
    label: `${index + 1}. ${t(`page-${id}-title`)}`,
    target: rulePageControl({ rules, page: index }),
  }));
  const others = RULESET_IDS.filter((id) => id !== rules).map((id) => ({
    label: t(`rules-choice-${id}`),
    target: rulesControl({ rules: id }),
  }));
  return [...menuRows(t('page-menu'), pages), ...menuRows(t('page-rules-menu'), others)];
}

async function showPage({ answer, t }: Context, rules: RulesetId, wanted: number): Handled {
  const pages = rulePages(rules);
  const page = Math.min(wanted, pages.length - 1);
  const { id, diagram } = pages[page]!;
  const title = t(`page-${id}-title`);
  const followsMweziNet = rules === 'comoros';
  const text = t(`page-${id}`, { open: followsMweziNet ? `\u00a0${OPEN_POINT}` : '' });
  const trace = diagram?.trace;
  await answer.inPrivate({
    lines: [
      t('page-heading', { title }),
      text,
      trace && `-# ${t('page-example', { move: quotedMove(trace.move), story: narrate(trace, t) })}`,
      text.includes(OPEN_POINT) && `-# ${t(followsMweziNet ? 'page-open' : 'page-own-limit')}`,
      `-# ${t('page-footer', { rules: t(`rules-${rules}`), number: page + 1, count: pages.length })}`,
    ],
    scene: diagram && {
      ...diagram,
      bottom: 'south',
      ...(trace && { playable: [], result: boardResult(trace) }),
    },
    rows: [
      ...pageRows((to) => rulesControl({ rules, page: to }), { page, hasMore: page + 1 < pages.length }, t),
      ...menus(rules, t),
    ],
  });
}

export const rules: Command = {
  path: 'mraha rules',
  options: [rulesOption],
  run: async (context, options) => showPage(context, await rulesOrDefault(context, options), 0),
  controls: [rulesControl, rulePageControl].map((control) =>
    on(control, (context, args) => showPage(context, args.rules, args.page)),
  ),
};
