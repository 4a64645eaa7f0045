import type { Command } from '../src/discord/command.js';
import { button, buttonRows } from '../src/discord/controls.js';

export const help: Command = {
  path: 'mraha help',
  async run({ answer, t }) {
    await answer.privately({
      lines: [t('help')],
      rows: buttonRows([button(t('button-learn'), ['learn'], 'primary'), button(t('button-play'), ['play'])]),
    });
  },
};
