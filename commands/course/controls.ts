/** The controls of lessons, drills and rule pages. */
import { z } from 'zod';
import { IDEAS } from '../../src/computer/index.js';
import { count, defineControl, text } from '../../src/discord/control.js';
import { RULESET_IDS } from '../../src/rules/index.js';

export const learnControl = defineControl('learn', { lesson: text.optional() });
export const lessonMoveControl = defineControl('lesson', { lesson: text, move: text.optional() });
export const lessonReplayControl = defineControl('lesson-replay', { lesson: text, turn: text });

/** Without a `number`, it opens the idea's first exercise that is left to pass. */
export const drillControl = defineControl('drill', {
  idea: z.enum(IDEAS),
  number: count.optional(),
  move: text.optional(),
});

const page = { rules: z.enum(RULESET_IDS), page: count.default(0) };
export const rulesControl = defineControl('rules', page);
/** The same, as the menus of 1.0.0 and 1.1.0 named it. */
export const rulePageControl = defineControl('rule-page', page);
export const whichRulesControl = defineControl('which-rules', {});
export const showRulePageControl = defineControl('show-rule-page', page);
export const showWhichRulesControl = defineControl('show-which-rules', {});
