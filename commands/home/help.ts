import type { Command } from '../../src/discord/command.js';
import { button, buttonRows } from '../../src/discord/components.js';
import { privately } from '../../src/discord/reply.js';
import { learnControl } from '../course/controls.js';
import { playControl } from '../games/controls.js';

export const help: Command = {
  path: 'mraha help',
  async run({ t }) {
    return privately({
      lines: [t('help')],
      rows: buttonRows([
        button(t('button-learn'), learnControl({}), 'primary'),
        button(t('button-play'), playControl({})),
      ]),
    });
  },
};
