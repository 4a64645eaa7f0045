import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import type { Command } from '../../src/discord/command.js';
import { costly } from '../../src/discord/inbound/costly.js';
import { personalData } from '../../src/players/privacy.js';

/** Discord takes 10 MiB, and JSON shrinks to a tenth. */
const LARGEST_PLAIN = 8 * 1024 * 1024;

export const data: Command = {
  path: 'mraha me data',
  run: costly(async ({ deps, answer, person, t }) => {
    await answer.defer();
    const json = Buffer.from(JSON.stringify(await personalData(deps, person.userId), null, 2));
    const file =
      json.length > LARGEST_PLAIN
        ? { name: 'mraha-data.json.gz', data: await promisify(gzip)(json) }
        : { name: 'mraha-data.json', data: json };
    await answer.privately({ lines: [t('data-done')], files: [file] });
  }),
};
