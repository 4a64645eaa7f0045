import { z } from 'zod';
import { button, type Button } from '../../src/discord/components.js';
import { count, defineControl, text } from '../../src/discord/control.js';
import { PACE_IDS } from '../../src/games/paces.js';
import type { Translate } from '../../src/language/translate.js';
import { RULESET_IDS } from '../../src/rules/index.js';

export const SERVER_SETTINGS = [
  'rules',
  'pace',
  'language',
  'threads',
  'timezone',
  'lobby',
  'puzzles',
] as const;
export type ServerSetting = (typeof SERVER_SETTINGS)[number];

/** With no `setting` it shows them all, and with no `value` it offers the setting's values. */
export const serverSettingsControl = defineControl('server-settings', {
  setting: z.enum(SERVER_SETTINGS).optional(),
  value: text.optional(),
});

export const homeControl = defineControl('home', {});
export const commandListControl = defineControl('commands', {});

export const GUIDES = ['joueurs', 'organisateurs'] as const;
export const guideControl = defineControl('guide', { guide: z.enum(GUIDES), page: count });

/** An empty `user` is anyone in the channel. */
export const pickOpponentControl = defineControl('pick-opponent', { user: text });
const terms = { user: text, rules: z.enum(RULESET_IDS) };
export const pickRulesControl = defineControl('pick-rules', terms);
export const pickPaceControl = defineControl('pick-pace', { ...terms, pace: z.enum(PACE_IDS) });

/** Leads back to the front door. */
export function homeButton(t: Translate): Button {
  return button(t('button-home'), homeControl({}));
}
