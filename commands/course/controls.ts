/** The controls of lessons and rule pages. */
import { z } from 'zod';
import { count, defineControl, text } from '../../src/discord/control.js';
import { RULESET_IDS } from '../../src/rules/index.js';

export const learnControl = defineControl('learn', { lesson: text.optional() });
export const lessonMoveControl = defineControl('lesson', { lesson: text, move: text });
export const lessonReplayControl = defineControl('lesson-replay', { lesson: text, turn: text });

const page = { rules: z.enum(RULESET_IDS), page: count.default(0) };
export const rulesControl = defineControl('rules', page);
/** The same for a menu, whose id could otherwise equal that of a button beside it. */
export const rulePageControl = defineControl('rule-page', page);
export const whichRulesControl = defineControl('which-rules', {});
export const showRulePageControl = defineControl('show-rule-page', page);
export const showWhichRulesControl = defineControl('show-which-rules', {});
