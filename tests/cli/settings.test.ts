import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { expect, it } from 'vitest';
import { openOrFail } from '../../src/cli/database.js';
import { messageOf } from '../../src/cli/failure.js';
import { readSettings, settingsWarnings } from '../../src/cli/settings.js';
import { packageFile } from '../../src/package-files.js';
import { openDatabase } from '../../src/store/database.js';
import { enterFolder, examineDatabase, run } from './in-process.js';

function read(saved: string | Buffer, environment = {}) {
  enterFolder({ '.env': saved });
  return readSettings(environment);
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
  ['BACKUP_DAYS=-1', /^BACKUP_DAYS must be/],
  ['DISCORD_TOKEN=DISCORD_TOKEN=secret', /^DISCORD_TOKEN holds a whole NAME=value line/],
  ['DISCORD_TOKEN=<secret>', /^DISCORD_TOKEN holds a placeholder/],
  ['METRICS_HOST=$HOST', /^METRICS_HOST holds a placeholder/],
])('refuses %j by name, without its value', (saved, message) => {
  expect(() => read(saved)).toThrow(message);
  expect(() => read(saved)).not.toThrow(/secret/);
});

const FORM = /^DATABASE_URL must be the path of a SQLite file.*postgres:\/\/user:password@host/;
const PLACEHOLDER = /^DATABASE_URL holds a placeholder that was not filled in/;

it.each([
  ['jdbc:postgresql://127.0.0.1:5432/m', FORM],
  ["psql 'postgresql://u:Secret9@127.0.0.1:5432/m'", FORM],
  ['postgresql+psycopg2://u:Secret9@127.0.0.1:5432/m', FORM],
  ['postgres:/u:Secret9@127.0.0.1/m', FORM],
  ['postgres//u@127.0.0.1/m', FORM],
  ['//u:Secret9@127.0.0.1/m', FORM],
  ['u:Secret9@127.0.0.1/m', FORM],
  ['127.0.0.1:5432/m', FORM],
  ['host=127.0.0.1 dbname=m password=Secret9', FORM],
  ['Server=127.0.0.1;Password=Secret9', FORM],
  ['sqlite:///data/mraha.db', FORM],
  ['DATABASE_URL=postgres://u:Secret9@127.0.0.1/m', /whole NAME=value line/],
  ['export DATABASE_URL=data/mraha.db', /whole NAME=value line/],
  ['${{Postgres.DATABASE_URL}}', PLACEHOLDER],
  ['$DATABASE_URL', PLACEHOLDER],
  ['%DATABASE_URL%', PLACEHOLDER],
  ['${DATA}/mraha.db', PLACEHOLDER],
  ['<your database>', PLACEHOLDER],
  ['postgres://u:${PGPASSWORD}@127.0.0.1/m', PLACEHOLDER],
  ['postgres://u:[YOUR-PASSWORD]@127.0.0.1/m', PLACEHOLDER],
  ['postgres://u:Secret#9@127.0.0.1:5432/m', /write # as %23/],
  ['"postgres://u:Secret#9@127.0.0.1:5432/m"', /write # as %23/],
  ['postgres://u:5432#Secret@127.0.0.1/m', /write # as %23/],
  ['postgres://u:a@Secret#9@127.0.0.1/m # mine', /write # as %23/],
  ['postgres://u:5432 #Secret@127.0.0.1/m', /write # as %23/],
  ['postgres://u:Secret/9@127.0.0.1/m', /\/ as %2F/],
])('refuses DATABASE_URL=%s, with no file made and no password shown', async (value, message) => {
  enterFolder({ '.env': `DISCORD_TOKEN=abc\nDISCORD_API_URL=http://127.0.0.1:1\nDATABASE_URL=${value}\n` });
  const { error } = await run(['db', 'backup', 'copy.db']);
  expect(error).toMatch(message);
  expect(error).not.toMatch(/Secret/);
  expect(readdirSync('.')).toEqual(['.env']);
});

it.each([
  'mraha',
  ':memory:',
  'C:\\Mraha\\mes jeux.db',
  '/home/me@club/a=b/12:30.db',
  'postgres://u:Sec ret9@127.0.0.1/m',
  'postgres://u:p@ss$word<1>@127.0.0.1/m?application_name=a@b',
  'POSTGRESQL://u:Secret%239@[::1]:5432/m?sslmode=require',
  'postgres:///m?host=/var/run/postgresql',
  'postgres://u:p@/m?host=/var/run/postgresql',
])('takes DATABASE_URL=%s as it is', (value) => {
  expect(read(`DATABASE_URL=${value} # ask me@club`).databaseUrl).toBe(value);
});

it('reads file: and ~ as paths', () => {
  expect(read('DATABASE_URL=file:./data/mraha.db').databaseUrl).toBe(resolve('data/mraha.db'));
  expect(read('DATABASE_URL=file:///srv/a%20b.db?mode=rwc').databaseUrl).toBe('/srv/a b.db');
  expect(read('DATABASE_URL=~/mraha.db').databaseUrl).toBe(join(homedir(), 'mraha.db'));
});

it.each([
  'file:./data/mraha.db',
  '${{Postgres.DATABASE_URL}}',
  'postgresql+psycopg2://u:Secret9@127.0.0.1/m',
])('keeps using a database that is already named %s, and warns', async (value) => {
  enterFolder({ '.env': `DATABASE_URL=${value}` });
  mkdirSync(dirname(value), { recursive: true });
  await (await openDatabase(value)).destroy();
  expect(readSettings().databaseUrl).toBe(value);
  const stdout = await examineDatabase();
  expect(settingsWarnings(readSettings())).toEqual([expect.stringContaining('DATABASE_URL looks like')]);
  expect(stdout).toMatch(/^ok {4}database: .*up to date/);
  expect(stdout).not.toContain('Secret9');
});

it.each([
  'postgres://u:Sec ret9@127.0.0.1:1/none',
  'postgres://u@127.0.0.1:1/none?password=Sec ret9',
  'postgres://127.0.0.1:1/Secret9@127.0.0.1/none',
  'postgres://u:Secret9%ff@127.0.0.1:1/none',
])('shows no part of the password when %s cannot be opened', async (url) => {
  enterFolder({ '.env': `DATABASE_URL=${url}` });
  const stdout = await examineDatabase();
  const error = await openOrFail(url).catch(messageOf);
  expect([stdout, error]).toEqual([
    expect.stringContaining('FAIL  database'),
    expect.stringContaining('cannot open PostgreSQL'),
  ]);
  expect(stdout + error).not.toMatch(/Sec|ret9/);
});

it.each(['.env.txt', 'env', '.env.example'])('notices settings saved as %s', async (name) => {
  enterFolder({ [name]: WINDOWS });
  const advice = `${name} holds settings, but only a file named .env is read`;
  expect((await run(['start'])).error).toContain(advice);
  writeFileSync('.env', 'DISCORD_TOKEN=abc');
  expect(settingsWarnings(readSettings())).toEqual([expect.stringContaining(advice)]);
  writeFileSync('.env', WINDOWS);
  expect(settingsWarnings(readSettings())).toEqual([]);
});

const UNKNOWN = /^line 2 of \.env gives no setting/;
const CHANGED = /^line 2 of \.env: DATABASE_URL is not read as it is written/;

it.each([
  ['set DATABASE_URL=data/club.db', UNKNOWN],
  ['$env:DATABASE_URL="data/club.db"', UNKNOWN],
  ['set BACKUP_DAYS=30', UNKNOWN],
  ['DATABASE-URL=data/club.db', UNKNOWN],
  ['DATABSE_URL=data/club.db', UNKNOWN],
  ['- DATABASE_URL=data/club.db', UNKNOWN],
  ['BACKUP_DAY=30', UNKNOWN],
  ['club', UNKNOWN],
  ['DATABASE_URL="club\\new.db"', CHANGED],
  ['DATABASE_URL="D:\\club\\records\\mraha.db"', CHANGED],
  ['DATABASE_URL=data/club#2.db', CHANGED],
  ['DATABASE_URL=data/club.db // our games', CHANGED],
  ['DATABASE_URL=data/club.db\nDATABASE_URL=', CHANGED],
])('reports %j by its line, without its value', (line, warning) => {
  const warnings = settingsWarnings(read(`DISCORD_TOKEN=abc\n${line}\n`));
  expect(warnings).toEqual([expect.stringMatching(warning)]);
  expect(warnings[0]).not.toMatch(/club|30/);
});

it.each([
  'export DATABASE_URL=data/club.db # ours',
  "DATABASE_URL='data/club #2.db' # ours",
  'DATABASE_URL="data/club#2.db"',
  "database_url = 'D:\\club\\new.db'",
  'DATABASE_URL=D:\\club\\new.db',
  'DATABASE_URL=postgres://u:p@127.0.0.1/m',
  'DATABASE_URL= # later\r\n\r\n  # a comment',
])('has no doubt about %j', (line) => expect(read(line).doubts).toEqual([]));

it('names a doubtful line when the token is missing', async () => {
  enterFolder({ '.env': 'set DISCORD_TOKEN=Secret9' });
  expect((await run(['serve'])).error).toMatch(
    /^DISCORD_TOKEN is not set\. line 1 of \.env gives no setting/,
  );
});
