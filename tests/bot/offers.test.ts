import { expect, it } from 'vitest';
import { TO_A_QUESTION, written } from '../support/games.js';
import { expectPng, expectTold, labelsOf } from '../support/player.js';
import { openTable } from '../support/table.js';

it('agrees a draw once, by the opponent alone, across a restart', async () => {
  const table = await openTable();
  const { south, north, spectator } = table;
  await table.startGame();
  await table.play('A6L a5R');
  const offer = await south.run('draw');
  expect(offer.pinged).toEqual([north.id]);
  await expectTold(south, south.click(offer, 'Accept the draw'), 'your own offer');
  await expectTold(spectator, spectator.click(offer, 'Accept the draw'), 'not playing');
  await table.restart();

  await Promise.all([north.click(offer, 'Accept the draw'), north.click(offer, 'Accept the draw')]);
  await table.said('Draw agreed');
  expect((await table.db.selectFrom('ratings').selectAll().execute()).map(({ games }) => games)).toEqual([
    1, 1,
  ]);
});

it('lets an offer lapse when the game moves on, and cannot be spammed', async () => {
  const table = await openTable();
  const { south, north } = table;
  await table.startGame();
  const first = await south.run('draw');
  await expectTold(south, south.run('draw'), 'still waiting');
  expect((await north.click(first, 'No, play on')).content).toContain('declined');
  await expectTold(south, south.run('draw'), 'again in 4 turns');

  const second = await north.run('draw');
  await table.play(`${TO_A_QUESTION}=`);
  await expectTold(south, south.click(second, 'Accept the draw'), 'lapsed');
  await south.run('draw');
  // The first offer's button does not answer the third.
  await expectTold(north, north.click(first, 'Accept the draw'), 'lapsed');
  expect((await table.game()).ending).toBeNull();
});

it.each([
  ['the turn just played', 'A6L a5R A3L', 'south', '`A3L`', 'A6L* a5R'],
  ['a turn and its reply', 'A6L a5R A3L', 'north', '`a5R` and `A3L`', 'A6L*'],
  ['an unfinished turn', TO_A_QUESTION, 'north', '`a8R`', 'A6L* a5R A3L'],
  ['a turn and the unfinished reply', TO_A_QUESTION, 'south', '`A3L` and `a8R`', 'A6L* a5R'],
])('takes back %s, and says so first', async (_, turns, side, undone, left) => {
  const table = await openTable();
  const [asker, other] = side === 'south' ? [table.south, table.north] : [table.north, table.south];
  await table.startGame();
  await table.play(turns);
  const offer = await asker.run('takeback');
  expect(offer.content).toContain(`It would undo ${undone}.`);
  await other.click(offer, /^Undo/);

  const { history, pending } = await table.game();
  expect([written(history), pending]).toEqual([left, null]);
  expect(table.latest().content).toContain(`Your turn, ${asker.mention}`);
  expectPng(table.latest());
});

it('outdates the boards from before a takeback, and settles a race with a move one way', async () => {
  const table = await openTable();
  const { south, north } = table;
  const first = await table.startGame();
  await expectTold(south, south.run('takeback'), 'nothing to take back');
  await south.move('6L');
  await north.click(await south.run('takeback'), /^Undo/);
  await expectTold(south, south.press(first, 'A7R'), 'out of date');

  await south.move('6L');
  await expectTold(south, south.run('takeback'), 'again in 3 turns');
  const board = await north.move('5R');
  const offer = await north.run('takeback');
  await Promise.all([south.click(offer, /^Undo/), south.press(board, 'A3L')]);
  expect(['A6L*', 'A6L* a5R A3L']).toContain(written((await table.game()).history));
});

it('offers one rematch, with sides swapped and the same terms', async () => {
  const table = await openTable();
  const { south, north, spectator } = table;
  await table.startGame({ rules: 'zanzibar', pace: '10m' });
  await south.click(await south.run('resign'), 'Resign');
  const end = table.latest();
  await expectTold(spectator, spectator.click(end, 'Rematch'), 'not playing');
  const offer = await south.click(end, 'Rematch');
  expect([offer.pinged, labelsOf(offer)[0]]).toEqual([[north.id], 'Accept']);

  await Promise.all([north.click(end, 'Rematch'), north.click(offer, 'Accept')]);
  const [, rematch, ...more] = await table.games();
  expect(more).toEqual([]);
  expect(rematch).toMatchObject({ pace: '10m', seats: { south: { userId: north.id } } });
  expect(rematch!.history.positions[0]!.rules).toBe('zanzibar');
  await south.click(await south.run('resign'), 'Resign');
  await expectTold(north, north.click(end, 'Rematch'), 'has been played');
});

it('posts an offer whose answer came too late', async () => {
  const table = await openTable({ deadlineMs: 500 });
  await table.startGame().catch(() => {});
  await table.said('Your turn');
  const restore = table.discord.faults.takeGatewayDown();
  await table.south.actor.run('mraha draw');
  restore();
  await expect.poll(async () => (await table.game()).offers.count).toBe(1);
  await table.skip(10_000);
  expect((await table.said('offers a draw')).pinged).toEqual([table.north.id]);
});
