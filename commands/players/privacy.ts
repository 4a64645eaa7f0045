import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import { on, type Command, type Context, type Handled } from '../../src/discord/command.js';
import { button, buttonRows } from '../../src/discord/components.js';
import { costly } from '../../src/discord/inbound/costly.js';
import { inPrivate, privately, update } from '../../src/discord/reply.js';
import { forget as forgetUser, gamesAtStake, personalData } from '../../src/players/personal-data.js';
import { cancelForgetControl, confirmForgetControl, dataControl, forgetControl } from './controls.js';

/** Discord takes files of up to 10 MiB. A larger export is compressed, which shrinks it to a tenth. */
const LARGEST_PLAIN = 8 * 1024 * 1024;

const sendData = costly(async ({ deps, person, t }) => {
  const json = Buffer.from(JSON.stringify(await personalData(deps, person.userId), null, 2));
  const file =
    json.length > LARGEST_PLAIN
      ? { name: 'mraha-data.json.gz', data: await promisify(gzip)(json) }
      : { name: 'mraha-data.json', data: json };
  return privately({ lines: [t('data-done')], files: [file] });
});

export const data: Command = { path: 'mraha me data', run: sendData, controls: [on(dataControl, sendData)] };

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
    on(forgetControl, (context) => askToConfirm(context)),
    on(confirmForgetControl, async (context, { games }) => {
      const { deps, person, t } = context;
      const isErased = await forgetUser(deps, person.userId, games);
      return isErased ? update({ lines: [t('forget-done')] }) : askToConfirm(context, true);
    }),
    // The answer does not say that nothing was erased, since another prompt may have been confirmed meanwhile.
    on(cancelForgetControl, ({ t }) => update({ lines: [t('request-cancelled')] })),
  ],
};
