import { on, type Command, type Context, type Handled } from '../../src/discord/command.js';
import { button, buttonRows } from '../../src/discord/components.js';
import { forget as forgetUser, gamesAtStake } from '../../src/players/privacy.js';
import { countOpenEntries } from '../../src/tournaments/find.js';
import { cancelForgetControl, confirmForgetControl } from './controls.js';

async function askToConfirm({ deps, answer, person, t }: Context, isAgain = false): Handled {
  const { count, digest } = await gamesAtStake(deps, person.userId);
  const entries = await countOpenEntries(deps, person.userId);
  await answer.inPrivate({
    lines: [
      isAgain && t('forget-changed'),
      t('forget-confirm'),
      count > 0 && t('forget-live', { count }),
      entries > 0 && t('tournament-forget', { count: entries }),
    ],
    rows: buttonRows([
      button(t('button-forget'), confirmForgetControl({ games: digest }), 'danger'),
      button(t('button-cancel'), cancelForgetControl({})),
    ]),
  });
}

export const forget: Command = {
  path: 'mraha me forget',
  run: (context) => askToConfirm(context),
  controls: [
    on(confirmForgetControl, async (context, { games }) => {
      const { deps, answer, person, t } = context;
      if (!(await forgetUser(deps, person.userId, games))) return askToConfirm(context, true);
      await answer.update({ lines: [t('forget-done')] });
    }),
    // Another prompt may have erased everything meanwhile, so this speaks of its own alone.
    on(
      cancelForgetControl,
      async ({ answer, t }) => void (await answer.update({ lines: [t('request-cancelled')] })),
    ),
  ],
};
