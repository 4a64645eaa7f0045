import { expect, it } from 'vitest';
import { expectPng, expectTold } from '../support/player.js';
import { onPostgres } from '../support/scratch.js';
import { openTable } from '../support/table.js';

it('says so while PostgreSQL is read-only, and goes on after', async () => {
  const table = await openTable();
  const { south } = table;
  const name = new URL(table.url).pathname.slice(1);
  async function setReadOnly(value: boolean) {
    await onPostgres(`alter database ${name} set default_transaction_read_only = ${value}`);
    await onPostgres(
      `select pg_terminate_backend(pid, 5000) from pg_stat_activity where datname = '${name}'`,
    );
    await expect.poll(() => table.bot.isHealthy()).toBe(!value);
  }
  const board = await table.startGame();
  await setReadOnly(true);
  await expectTold(south, south.press(board, 'A6L'), 'cannot use my database');
  await setReadOnly(false);
  expectPng(await south.press(board, 'A6L'));
  // A query may be in flight when its connection is cut.
  expect(table.allowErrors(/read-only|[Cc]onnection (error|terminated|due to)/).join()).toContain(
    'read-only',
  );
});
