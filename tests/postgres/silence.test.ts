import { sql } from 'kysely';
import pg from 'pg';
import { expect, it, onTestFinished } from 'vitest';
import { openDatabase } from '../../src/store/database.js';
import { MINUTE } from '../../src/time.js';
import { startFreezingProxy } from '../support/freezing-proxy.js';
import { expectPng, expectTold } from '../support/player.js';
import { onPostgres, scratchDatabase } from '../support/scratch.js';
import { openTable } from '../support/table.js';

const TIMEOUT = 600;

async function open(url: string, queryTimeout = TIMEOUT) {
  const db = await openDatabase(url, { queryTimeout });
  onTestFinished(() => db.destroy());
  return db;
}

async function openOtherClient(url: string) {
  const client = new pg.Client(url);
  await client.connect();
  onTestFinished(() => client.end());
  return client;
}

const event = { id: '1', created_at: 0 };

it('gives up on a silent connection, and goes on with a new one', async () => {
  const proxy = await startFreezingProxy(await scratchDatabase());
  const db = await open(proxy.url);
  const thaw = proxy.freeze();
  await expect(sql`select 1`.execute(db)).rejects.toThrow('PostgreSQL was silent for 0.6 s');
  await expect(sql`select 1`.execute(db)).rejects.toThrow(/timeout/);
  thaw();
  expect((await sql`select 1 as one`.execute(db)).rows).toEqual([{ one: 1 }]);
});

it('frees the locks of a transaction whose connection went silent', async () => {
  const url = await scratchDatabase();
  const proxy = await startFreezingProxy(url);
  const db = await open(proxy.url);
  const cutOff = db.transaction().execute(async (transaction) => {
    await transaction.insertInto('events').values(event).execute();
    proxy.freeze();
  });
  await expect(cutOff).rejects.toThrow();
  const again = await onPostgres(`set lock_timeout = 10000; insert into events values ('1', 0)`, url);
  expect(again).toMatchObject([{}, { rowCount: 1 }]);
});

it('never makes a write that it reported as failed for waiting on a lock', async () => {
  const url = await scratchDatabase();
  const [db, other] = [await open(url), await openOtherClient(url)];
  await other.query('begin; lock table events');
  await expect(db.insertInto('events').values(event).execute()).rejects.toThrow();
  await other.query('commit; begin; lock table events');
  expect((await other.query('select * from events')).rows).toEqual([]);
});

it('lets a migration, and a database opened with no limit, take their time', async () => {
  const url = await scratchDatabase();
  const other = await openOtherClient(url);
  await other.query('begin; create table games ()');
  const slowly = `select pg_sleep(${(2 * TIMEOUT) / 1000})`;
  const [db] = await Promise.all([open(url), other.query(`${slowly}; rollback`)]);
  expect(await db.selectFrom('games').selectAll().execute()).toEqual([]);
  await expect(sql.raw(slowly).execute(await open(url, 0))).resolves.toBeDefined();
});

it('logs a hang, tells players, and gives the time back', async () => {
  const table = await openTable();
  const { south } = table;
  await table.startGame({ pace: '30s' });
  await table.play('A6L a5R');
  await table.stop();
  const proxy = await startFreezingProxy(table.url);
  const deps = {
    db: await openDatabase(proxy.url, { queryTimeout: TIMEOUT }),
    now: table.now,
    random: Math.random,
  };
  const bot = await table.start({ deps });
  const seen = table.latest();

  const thaw = proxy.freeze();
  await expect.poll(() => table.errors.join()).toContain('the clocks are stopped until the database answers');
  expect(bot.isHealthy()).toBe(false);
  await expectTold(south, south.move('3L'), 'nothing was changed');
  table.jump(5 * MINUTE);
  thaw();

  await expect.poll(() => bot.isHealthy() && table.latest().id !== seen.id).toBe(true);
  await table.tick();
  expect((await table.game()).ending).toBeNull();
  expectPng(await south.press(table.latest(), 'A3L'));
  await table.stop();
  await deps.db.destroy();
  table.expectErrors(/clocks are stopped|PostgreSQL was silent|timeout/);
});
