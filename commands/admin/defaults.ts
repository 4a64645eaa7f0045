import type { Command, Option } from '../../src/discord/command.js';
import { translator } from '../../src/language/translate.js';
import { defaultsOf, setDefaults, THREAD_SETTINGS } from '../../src/sessions/preferences.js';
import {
  choiceIn,
  languageIn,
  languageOption,
  paceIn,
  paceOption,
  rulesIn,
  rulesOption,
} from '../shared/options.js';
import { forManagers } from './managers.js';

const threadsOption: Option = { name: 'threads', type: 'string', choices: THREAD_SETTINGS };

export const defaults: Command = {
  path: 'mraha-admin defaults',
  options: [rulesOption, paceOption, languageOption, threadsOption].map((option) => ({
    ...option,
    description: `option-default-${option.name}`,
  })),
  run: forManagers(async ({ deps, answer, place, t }, options, guildId) => {
    await setDefaults(deps, guildId, {
      rules: rulesIn(options),
      pace: paceIn(options),
      language: languageIn(options),
      threads: choiceIn(options, 'threads', THREAD_SETTINGS),
    });
    const { rules, pace, language, threads } = await defaultsOf(deps, guildId);
    const facts = {
      rules: t(`rules-${rules}`),
      pace: t(`pace-${pace}`),
      language: language ? translator(language)('language-name') : t('language-auto'),
      threads: t(`threads-${threads}`),
    };
    await answer.privately({
      lines: [
        t('admin-defaults', facts),
        threads !== 'never' && place.threads === 'denied' && t('threads-missing'),
      ],
    });
  }),
};
