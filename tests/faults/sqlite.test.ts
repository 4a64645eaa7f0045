import { setTimeout as sleep } from 'node:timers/promises';
import Sqlite from 'better-sqlite3';
import { sql } from 'kysely';
import { expect, it, onTestFinished } from 'vitest';
import { verify } from '../../harness/verify.js';
import { HOUR, MINUTE } from '../../src/time.js';
import { expectPng, expectTold } from '../support/player.js';
import { openTable, type Table } from '../support/table.js';
import { playGames } from '../support/trial.js';
import { until } from '../support/until.js';

/** Each breaks the database, and gives the way to mend it. */
const FAULTS = {
  async locked({ url }: Table) {
    const other = new Sqlite(url);
    onTestFinished(() => void other.close());
    // The bot shares this thread, so it cannot finish a transaction while this waits for one.
    other.pragma('busy_timeout = 0');
    await expect.poll(() => other.exec('begin immediate')).toBeDefined();
    return async () => void other.exec('rollback');
  },
  async 'read-only'({ bot }: Table) {
    const { db } = bot.services.deps;
    await sql`pragma query_only = on`.execute(db);
    return async () => void (await sql`pragma query_only = off`.execute(db));
  },
};

it.each(Object.entries(FAULTS))(
  'says so when the database is %s, stops the clocks, and goes on after',
  async (_, breakIt) => {
    const table = await openTable();
    const { south } = table;
    await table.startGame({ pace: '10m' });
    const board = await table.play('A6L a5R');
    const mend = await breakIt(table);
    await expectTold(south, south.press(board, 'A3L'), /cannot use my database.*nothing was changed/);
    await expect.poll(() => table.bot.isHealthy()).toBe(false);
    table.jump(HOUR);
    await mend();
    await table.tick();

    // The old clock runs, is stopped, and then starts again with a new board.
    const timeLeft = async () => {
      const { clock } = await table.game();
      return clock.state === 'running' ? clock.deadline - table.now() : 0;
    };
    await expect.poll(timeLeft).toBeGreaterThan(9 * MINUTE);
    expectPng(await south.press(board, 'A3L'));
    table.expectErrors(/SQLITE_(BUSY|READONLY)/);
  },
);

it.each(Object.entries(FAULTS))(
  'plays seeded games while the database is %s now and then',
  async (_, breakIt) => {
    const table = await openTable({ keepFiles: false });
    let actions = 0;
    let outage = Promise.resolve();
    const diaries = await playGames(table, [10, 12], () => {
      if (++actions % 30 !== 10) return;
      outage = outage
        .then(() => breakIt(table))
        .then(async (mend) => {
          await sleep(50);
          // So short a fault can fall between two of the bot's writes.
          await until('the bot has met a fault', () => table.errors.length > 0);
          await mend();
        });
    });
    await outage;
    await verify(table.db, diaries);
    table.expectErrors(/SQLITE_(BUSY|READONLY)/);
  },
);
