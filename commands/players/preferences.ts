import type { Command } from '../../src/discord/command.js';
import { privately } from '../../src/discord/reply.js';
import { languageOf, translator } from '../../src/language/translate.js';
import { chooseDisplay, chooseLanguage, chosenLanguage, DISPLAYS } from '../../src/players/preferences.js';
import { choiceIn, languageIn, languageOption } from '../shared/options.js';

export const language: Command = {
  path: 'mraha me language',
  options: [{ ...languageOption, required: true }],
  async run({ deps, interaction, place, person }, options) {
    const choice = languageIn(options) ?? null;
    const locale = languageOf(interaction.locale);
    await chooseLanguage(deps, person.userId, { language: choice, locale });
    const t = translator((await chosenLanguage(deps, place, person.userId)) ?? locale);
    return privately({ lines: [t(choice ? 'language-set' : 'language-unset')] });
  },
};

export const display: Command = {
  path: 'mraha me display',
  options: [
    {
      name: 'board',
      type: 'string',
      required: true,
      choices: DISPLAYS,
      label: (choice, t) => t(`display-${choice}`),
    },
  ],
  async run({ deps, person, t }, options) {
    const choice = choiceIn(options, 'board', DISPLAYS) ?? 'picture';
    await chooseDisplay(deps, person.userId, choice);
    return privately({ lines: [t(`display-${choice}-set`), `-# ${t('display-applies')}`] });
  },
};
