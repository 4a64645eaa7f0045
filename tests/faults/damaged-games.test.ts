/** A fault in one game stays in that game. */
import { expect, it } from 'vitest';
import { findDamagedGames } from '../../src/games/damaged.js';
import { idsOfGamesSetAside } from '../../src/games/queries.js';
import { MINUTE } from '../../src/time.js';
import { expectPng, expectTold } from '../support/player.js';
import { openTable } from '../support/table.js';

async function tableWithDamage(damage: object) {
  const table = await openTable();
  await table.startGame({ pace: '30s' });
  const board = await table.play('A6L a5R');
  const { id } = await table.game();
  await table.db.updateTable('games').set(damage).execute();
  const row = () => table.db.selectFrom('games').selectAll().where('id', '=', id).executeTakeFirst();
  return { ...table, board, id, row };
}

it.each([
  { turns: 'A6L* a1R' },
  { pending: 'B1L' },
  { start: 'nonsense' },
  { rules: 'chess' },
  { pace: '1y' },
  { offers: '{' },
])('sets aside a game stored with %o, keeps its data, and runs the other clocks', async (damage) => {
  const table = await tableWithDamage(damage);
  const { south, north, discord } = table;
  const abroad = discord.addChannel(discord.addServer());
  const players = [south.in(abroad), north.in(abroad)];
  await table.startGame({ pace: '30s' }, players);
  await table.play('A6L a5R', players);
  expect((await findDamagedGames(table.db)).map(({ id }) => id)).toEqual([table.id]);

  await table.skip(MINUTE);
  await table.said('ran out of time', abroad);
  const notice = await table.said('set it aside');
  expect(table.errors.splice(0)).toEqual([expect.stringMatching(`"game":"${table.id}".*set aside`)]);
  expect(await idsOfGamesSetAside(table.db)).toEqual([table.id]);
  expect(table.bot.isHealthy()).toBe(true);

  await north.click(await north.click(notice, 'Close that game'), 'Close that game');
  await table.said('Game closed, unrated');
  expect(await table.row()).toMatchObject({ ...damage, termination: 'damaged', winner: null });
  expectPng(await table.startGame());
});

it('tells a player who moves in one, and lets them erase their data', async () => {
  const table = await tableWithDamage({ turns: 'A1L' });
  const { south } = table;
  await expectTold(south, south.press(table.board, 'A3L'), 'set it aside');
  await expectTold(south, south.run('me games'), 'set aside');
  expect((await south.run('me data')).attachments[0]!.bytes.toString()).toContain('"turns": "A1L"');
  await expectTold(south, south.click(await south.run('me forget'), 'Erase everything'), 'has been erased');
  expect(await table.row()).toMatchObject({ south_id: null, turns: 'A1L' });
  expect(table.expectErrors(/set aside/)).toHaveLength(1);
});

it('plays on once the row is mended', async () => {
  const table = await tableWithDamage({ turns: 'A1L' });
  await expectTold(table.south, table.south.move('3L'), 'set it aside');
  await table.db.updateTable('games').set({ turns: 'A6L* a5R' }).execute();
  await table.south.run('board');
  await expect.poll(table.game).toMatchObject({ clock: { state: 'running' } });
  expectPng(await table.south.move('3L'));
  expect(await idsOfGamesSetAside(table.db)).toEqual([]);
  table.expectErrors(/set aside/);
});

it('leaves it out of what spectators are shown', async () => {
  const table = await openTable();
  await table.startGame();
  await table.startGame({}, [table.join('Third'), table.join('Fourth')]);
  await table.db
    .updateTable('games')
    .set({ turns: 'A1L' })
    .where('id', '=', (await table.game()).id)
    .execute();
  expectPng(await expectTold(table.spectator, table.spectator.run('board'), table.south.name));
});
