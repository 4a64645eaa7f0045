import { on, type Command, type Context, type Handled } from '../../src/discord/command.js';
import { button, buttonRows } from '../../src/discord/components.js';
import { inPrivate, update } from '../../src/discord/reply.js';
import { forget as forgetUser, gamesAtStake } from '../../src/players/privacy.js';
import { cancelForgetControl, confirmForgetControl } from './controls.js';

async function askToConfirm(context: Context, isAgain = false): Handled {
  const { deps, features, person, t } = context;
  const { count, digest } = await gamesAtStake(deps, person.userId);
  const warnings = await Promise.all(features.map(async ({ warnOfErasing }) => warnOfErasing?.(context)));
  return inPrivate({
    lines: [
      isAgain && t('forget-changed'),
      t('forget-confirm'),
      count > 0 && t('forget-live', { count }),
      ...warnings,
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
      const { deps, person, t } = context;
      const isErased = await forgetUser(deps, person.userId, games);
      return isErased ? update({ lines: [t('forget-done')] }) : askToConfirm(context, true);
    }),
    // The answer does not say that nothing was erased, since another prompt may have been confirmed meanwhile.
    on(cancelForgetControl, async ({ t }) => update({ lines: [t('request-cancelled')] })),
  ],
};
