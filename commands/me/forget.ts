import type { Command } from '../../src/discord/command.js';
import { button, buttonRows } from '../../src/discord/controls.js';
import { liveSessionsOf } from '../../src/sessions/find.js';
import { forget as forgetUser } from '../../src/sessions/privacy.js';

export const forget: Command = {
  path: 'mraha me forget',

  async run({ deps, answer, person, t }) {
    const live = await liveSessionsOf(deps, person.userId);
    await answer.privately({
      lines: [t('forget-confirm'), live.length > 0 && t('forget-live', { count: live.length })],
      rows: buttonRows([
        button(t('button-forget'), ['forget-yes'], 'danger'),
        button(t('button-cancel'), ['forget-no']),
      ]),
    });
  },

  controls: {
    async 'forget-yes'({ deps, answer, person, t }) {
      await forgetUser(deps, person.userId);
      await answer.update({ lines: [t('forget-done')] });
    },
    async 'forget-no'({ answer, t }) {
      await answer.update({ lines: [t('forget-cancelled')] });
    },
  },
};
