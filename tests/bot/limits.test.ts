import { expect, it } from 'vitest';
import { COSTLY_PER_MINUTE } from '../../src/discord/rate-limit.js';
import { MINUTE } from '../../src/sessions/paces.js';
import { expectPng, expectTold } from '../support/player.js';
import { openTable } from '../support/table.js';

it("limits each user's costly commands, and never their moves", async () => {
  const table = await openTable();
  const { south, north } = table;
  await table.startGame();
  for (let count = 0; count < COSTLY_PER_MINUTE; count++)
    await expectTold(south, south.run('profile'), 'Against people');
  await expectTold(south, south.run('replay'), /Try again in \d+ s/);
  await expectTold(north, north.run('profile'), 'Against people');
  expectPng(await south.move('6L'));
  await table.skip(MINUTE);
  await expectTold(south, south.run('profile'), 'Against people');
});

it('survives a handler that throws, and tells the player', async () => {
  const table = await openTable();
  const { south } = table;
  const board = await table.startGame();
  await table.db.updateTable('games').set({ turns: 'A1L' }).execute();
  await expectTold(south, south.press(board, 'A6L'), 'Something went wrong');
  expect(table.errors.splice(0)).toEqual([expect.stringContaining('A1L is not a legal turn')]);
  await expectTold(south, south.run('help'), 'New here');
});
