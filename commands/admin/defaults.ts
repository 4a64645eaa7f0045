import type { Command } from '../../src/discord/command.js';
import { translator } from '../../src/language/translate.js';
import { defaultsOf, setDefaults } from '../../src/sessions/preferences.js';
import { languageIn, languageOption, paceIn, paceOption, rulesIn, rulesOption } from '../shared/options.js';
import { forManagers } from './managers.js';

export const defaults: Command = {
  path: 'mraha-admin defaults',
  options: [rulesOption, paceOption, languageOption].map((option) => ({
    ...option,
    description: `option-default-${option.name}`,
  })),
  run: forManagers(async ({ deps, answer, t }, options, guildId) => {
    await setDefaults(deps, guildId, {
      rules: rulesIn(options),
      pace: paceIn(options),
      language: languageIn(options),
    });
    const { rules, pace, language } = await defaultsOf(deps, guildId);
    const facts = {
      rules: t(`rules-${rules}`),
      pace: t(`pace-${pace}`),
      language: language ? translator(language)('language-name') : t('language-auto'),
    };
    await answer.privately({ lines: [t('admin-defaults', facts)] });
  }),
};
