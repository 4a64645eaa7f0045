import type { Command } from '../../src/discord/command.js';
import { chooseDisplay, DISPLAYS } from '../../src/players/preferences.js';
import { choiceIn } from '../shared/options.js';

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
  async run({ deps, answer, person, t }, options) {
    const choice = choiceIn(options, 'board', DISPLAYS) ?? 'picture';
    await chooseDisplay(deps, person.userId, choice);
    await answer.privately({ lines: [t(`display-${choice}-set`), `-# ${t('display-applies')}`] });
  },
};
