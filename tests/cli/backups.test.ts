import {
  closeSync,
  copyFileSync,
  existsSync,
  mkdirSync,
  openSync,
  readdirSync,
  rmSync,
  statSync,
  symlinkSync,
  truncateSync,
  writeFileSync,
  writeSync,
} from 'node:fs';
import Sqlite from 'better-sqlite3';
import { beforeEach, expect, it, vi } from 'vitest';
import { openServedDatabase } from '../../src/cli/database.js';
import { createLog } from '../../src/cli/log.js';
import { readSettings } from '../../src/cli/settings.js';
import { restore } from '../support/releases.js';
import { enterFolder, examineDatabase, run } from './in-process.js';

const FILE = 'data/mraha.db';

beforeEach(() => {
  enterFolder();
  vi.useFakeTimers({ toFake: ['Date', 'setInterval', 'clearInterval'], now: new Date('2027-03-10T23:30Z') });
  return () => vi.useRealTimers();
});

/** Opens and closes the database as `mraha serve` does, with some hours between. Gives the log. */
async function serveFor(hours: number, settings = {}) {
  let logged = '';
  const log = createLog('info', undefined, { write: (line) => void (logged += line) });
  const served = await openServedDatabase(readSettings(settings), log);
  vi.advanceTimersByTime(hours * 3_600_000);
  await served.close();
  return logged;
}

function ask(file: string, query: string) {
  const database = new Sqlite(file, { readonly: true });
  const answer = database.prepare(query).pluck().get();
  database.close();
  return answer;
}

function zeroPageOf(table: string) {
  const page = Number(ask(FILE, `select rootpage from sqlite_schema where name = '${table}'`));
  const file = openSync(FILE, 'r+');
  writeSync(file, Buffer.alloc(4096), 0, 4096, (page - 1) * 4096);
  closeSync(file);
}

function addBackups(...names: string[]) {
  mkdirSync('data/backups', { recursive: true });
  for (const name of names) writeFileSync(`data/backups/mraha.db.${name}`, '');
}

const backups = () => readdirSync('data/backups').map((name) => name.replace('mraha.db.', ''));

it('backs up once a day, keeps the last few and those of recent upgrades, and leaves other files', async () => {
  await serveFor(0);
  addBackups('2026-01-01.daily', '2026-01-02.daily', '2026-01-03.daily.7.part', 'mine');
  addBackups('2027-02-09.before-upgrade', '2027-02-10.before-upgrade');
  const log = await serveFor(3, { BACKUP_DAYS: '3' });
  expect(log.match(/backed up/g)).toHaveLength(2);
  expect(backups()).toEqual([
    '2026-01-02.daily',
    '2027-02-10.before-upgrade',
    '2027-03-10.daily',
    '2027-03-11.daily',
    'mine',
  ]);
  expect(ask('data/backups/mraha.db.2027-03-11.daily', 'select count(*) from games')).toBe(0);
});

function createOldDatabase() {
  mkdirSync('data');
  new Sqlite(FILE).exec('create table notes (text); insert into notes values (1)').close();
}

it('backs up before a migration', async () => {
  createOldDatabase();
  await serveFor(0);
  const copy = 'data/backups/mraha.db.2027-03-10.before-upgrade';
  expect(ask(copy, 'select group_concat(name) from sqlite_schema')).toBe('notes');
  expect(ask(copy, 'select count(*) from notes')).toBe(1);
});

it('does not migrate what it could not back up, unless backups are off', async () => {
  createOldDatabase();
  writeFileSync('data/backups', 'in the way');
  await expect(serveFor(0)).rejects.toThrow(/could not be backed up first.*BACKUP_DAYS=0/);
  expect(ask(FILE, 'select group_concat(name) from sqlite_schema')).toBe('notes');
  expect(await serveFor(25, { BACKUP_DAYS: '0' })).toBe('');
});

it('finds a zeroed page, and keeps the good backups of a damaged database', async () => {
  await serveFor(0);
  addBackups('2027-03-08.daily', '2027-03-09.daily');
  zeroPageOf('ratings');
  expect(await examineDatabase()).toMatch(
    /FAIL {2}database: .*damaged.*backups\/mraha\.db\.2027-03-09\.daily/,
  );
  expect(await serveFor(0, { BACKUP_DAYS: '1' })).toMatch(/"error".*malformed.*could not back up/);
  expect(backups()).toEqual(['2027-03-08.daily', '2027-03-09.daily']);
});

it.each([
  ['is an empty file', truncateSync],
  ['is missing', rmSync],
])('warns of a database that %s, and points to its newest backup', async (state, lose) => {
  expect(await serveFor(0)).toBe('');
  addBackups('2027-03-08.daily', '2027-03-09.daily');
  lose(FILE);
  const warning = new RegExp(`${FILE} ${state}.*backups/mraha.db.2027-03-09.daily`);
  expect(await examineDatabase()).toMatch(warning);
  expect((await run(['db', 'backup', 'copy.db'])).error).toMatch(warning);
  expect(statSync(FILE, { throwIfNoEntry: false })?.size ?? 0).toBe(0);
  expect(await serveFor(0)).toMatch(warning);
  expect(backups()).toHaveLength(2);
});

it('does not name a backup after a URL that was meant for db copy', async () => {
  await serveFor(0);
  const { error } = await run(['db', 'backup', 'postgres://u:Secret9@127.0.0.1:1/m']);
  expect(error).toMatch(/not a URL.*mraha db copy$/);
  expect(readdirSync('.')).toEqual(['data']);
});

it.runIf(existsSync('/dev/full'))('has the doctor say that the disk is full', async () => {
  await serveFor(0);
  symlinkSync('/dev/full', 'data/mraha-doctor.tmp');
  expect(await examineDatabase()).toMatch(/^FAIL {2}database: data\/mraha\.db: the disk is full/);
  expect(await examineDatabase()).toMatch(/^ok {4}database: .*writable/);
  expect(readdirSync('data')).not.toContain('mraha-doctor.tmp');
});

const stoppedGames = () => ask(FILE, 'select count(*) from games where restored = 1 and shown_at is null');

it.each(['backups/mraha.db.2027-03-10.before-upgrade', 'mine.db'])(
  'knows that it is started on the backup %s, and only the first time',
  async (backup) => {
    mkdirSync('data');
    await restore(FILE, '1.1.0');
    expect(await serveFor(0)).not.toContain('restored');
    await run(['db', 'backup', 'data/mine.db']);
    expect(stoppedGames()).toBe(0);
    copyFileSync(`data/${backup}`, FILE);
    expect(await serveFor(0)).toMatch(/"warn".*restored backup/);
    expect(stoppedGames()).toBe(2);
    expect(await serveFor(0)).not.toContain('restored');
  },
);

it('can be told of a restored copy that bears no mark', async () => {
  mkdirSync('data');
  await restore(FILE, '1.1.0');
  expect((await run(['db', 'restored'])).stdout).toContain('posted again');
  expect(stoppedGames()).toBe(2);
});
