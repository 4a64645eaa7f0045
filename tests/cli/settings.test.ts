import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { DiscordAPIError } from 'discord.js';
import { expect, it } from 'vitest';
import { createLog } from '../../src/cli/log.js';
import { readSettings } from '../../src/cli/settings.js';
import { packageFile } from '../../src/package-files.js';
import { scratchFolder } from '../support/scratch.js';

function read(saved: string | Buffer, environment = {}) {
  const file = join(scratchFolder(), '.env');
  writeFileSync(file, saved);
  return readSettings(environment, file);
}

const WINDOWS = 'DISCORD_TOKEN=abc.def\r\nLOG_LEVEL=debug\r\n';

it.each([
  ['a BOM and CRLF', `\ufeff${WINDOWS}`],
  ['UTF-16', Buffer.from(`\ufeff${WINDOWS}`, 'utf16le')],
  ['big-endian UTF-16', Buffer.from(`\ufeff${WINDOWS}`, 'utf16le').swap16()],
  ['spaces, quotes and the wrong case', 'discord_token = “Bot abc.def” \nLOG_LEVEL=DEBUG\nDATABASE_URL=\n'],
])('reads a .env with %s', (_, saved) => {
  expect(read(saved)).toMatchObject({ token: 'abc.def', logLevel: 'debug', databaseUrl: 'data/mraha.db' });
});

it('reads .env.example as the defaults, and lets the environment win', () => {
  expect(read(readFileSync(packageFile('.env.example')))).toEqual(read(''));
  expect(read(WINDOWS, { DISCORD_TOKEN: 'other' }).token).toBe('other');
});

it('reads shards, and keeps metrics on loopback by default', () => {
  expect(read('SHARD_COUNT=8\nSHARD_IDS=0, 4-6\nMETRICS_PORT=9000')).toMatchObject({
    shards: { count: 8, ids: [0, 4, 5, 6] },
    monitor: { host: '127.0.0.1', port: 9000 },
  });
});

it.each([
  ['DATABASE_URL=mysql://me:secret@db/x', /^DATABASE_URL must be/],
  ['DISCORD_TOKEN=my secret', /^DISCORD_TOKEN holds a space/],
  ['SHARD_COUNT=2\nSHARD_IDS=2', /^SHARD_IDS needs a SHARD_COUNT/],
  ['METRICS_PORT=99999', /^METRICS_PORT must be/],
  ['LOG_LEVEL=loud', /^LOG_LEVEL must be one of/],
])('refuses %j by name, without its value', (saved, message) => {
  expect(() => read(saved)).toThrow(message);
  expect(() => read(saved)).not.toThrow(/secret/);
});

it('logs errors without tokens or passwords', () => {
  const lines: string[] = [];
  const log = createLog('info', 'bot-secret', { write: (line) => void lines.push(line) });
  const url = 'https://discord.com/api/v10/interactions/1/aW50-secret/callback';
  log.error(
    { err: new DiscordAPIError({ code: 10062, message: 'Unknown' }, 10062, 404, 'POST', url, {}) },
    'one',
  );
  log.error({ err: new Error(`${url} bot-secret postgres://me:secret@db/x`) }, 'two');
  expect(lines.map((line) => JSON.parse(line))).toMatchObject([{ err: { code: 10062 } }, { msg: 'two' }]);
  expect(lines.join()).not.toContain('secret');
});
