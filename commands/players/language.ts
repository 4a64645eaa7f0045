import type { Command } from '../../src/discord/command.js';
import { languageOf, translator } from '../../src/language/translate.js';
import { chooseLanguage, chosenLanguage } from '../../src/servers/defaults.js';
import { languageIn, languageOption } from '../shared/options.js';

export const language: Command = {
  path: 'mraha me language',
  options: [{ ...languageOption, required: true }],
  async run({ deps, answer, interaction, place, person }, options) {
    const choice = languageIn(options) ?? null;
    const locale = languageOf(interaction.locale);
    await chooseLanguage(deps, person.userId, { language: choice, locale });
    const t = translator((await chosenLanguage(deps, place, person.userId)) ?? locale);
    await answer.privately({ lines: [t(choice ? 'language-set' : 'language-unset')] });
  },
};
