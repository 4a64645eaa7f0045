import type { Command } from '../src/discord/command.js';
import { playControl } from '../src/discord/controls/games.js';
import { learnControl } from '../src/discord/controls/learning.js';
import { button, buttonRows } from '../src/discord/views/components.js';

export const help: Command = {
  path: 'mraha help',
  async run({ answer, t }) {
    await answer.privately({
      lines: [t('help')],
      rows: buttonRows([
        button(t('button-learn'), learnControl({}), 'primary'),
        button(t('button-play'), playControl({})),
      ]),
    });
  },
};
