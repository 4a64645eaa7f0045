import { expect, it, vi } from 'vitest';
import { TO_A_QUESTION, written } from '../support/games.js';
import { expectTold } from '../support/player.js';
import { openTable } from '../support/table.js';

/** An action counts only for what its sender meant: that game, that challenge, that turn. */

it("accepts the rematch in a thread from its channel, and not somebody else's open challenge", async () => {
  const table = await openTable();
  const { south, north, spectator } = table;
  await table.startGame({ thread: true });
  const [thread] = table.discord.threads(table.channel);
  await south.click(await south.run('resign'), 'Resign');
  await south.in(thread!).click(table.latest(thread), 'Rematch');
  await spectator.run('challenge');

  await expectTold(north, north.run('accept'), `<#${thread!.id}>`);
  const [first, rematch, ...more] = await table.games();
  expect([rematch!.rematchOf, rematch!.place.channelId, more]).toEqual([first!.id, thread!.id, []]);
});

async function twoGames() {
  const table = await openTable();
  await table.startGame();
  await table.startGame({}, [table.south, table.spectator]);
  return { ...table, endings: async () => (await table.games()).map(({ ending }) => ending?.reason) };
}

it('asks a manager which game to call off, though one of them is in this very channel', async () => {
  const table = await twoGames();
  const manager = table.join('Manager', { permissions: ['ManageGuild'] });
  const which = await expectTold(
    manager,
    manager.run('mraha-admin call-off', { user: table.south.user }),
    'Which one',
  );
  expect(await table.endings()).toEqual([undefined, undefined]);
  await manager.click(which, /Chamsia/);
  expect(await table.endings()).toEqual([undefined, 'moderator']);
});

it('plays a typed move in the only game where it is the turn of its sender, but asks which to resign', async () => {
  const table = await twoGames();
  const { south } = table;
  await south.click(await expectTold(south, south.move('A6L'), 'Which one'), /Bakari/);
  table.jump(1000);
  await south.move('A7R');
  expect((await table.games()).map(({ history }) => written(history))).toEqual(['A6L*', 'A7R*']);
  await expectTold(south, south.run('resign'), 'Which one');
});

it.each([
  ['on the same terms, at once', {}],
  ['on other terms, when either is accepted', { pace: '1d' }],
])('gives one game to two people who challenge each other %s', async (_, terms) => {
  const table = await openTable();
  const { south, north } = table;
  const first = await south.run('challenge', { user: north.user });
  const second = await north.run('challenge', { user: south.user, ...terms });
  if ('pace' in terms) await south.click(second, 'Accept');
  await expectTold(north, north.click(first, 'Accept'), 'no longer open');
  expect(await table.games()).toHaveLength(1);
});

it('does not show the channel another turn than the one that was replayed', async () => {
  const table = await openTable();
  const { south, north } = table;
  await table.startGame();
  await south.move('A6L');
  const replay = await south.run('replay');
  await north.click(await south.run('takeback'), /^Undo/);
  const board = await south.move('A7R');
  await expectTold(south, south.click(replay, /Show/), 'out of date');
  expect(table.latest().id).toBe(board.id);
});

it("waits for no delivery when a command is typed in the channel during a question in the game's thread", async () => {
  const table = await openTable();
  await table.startGame({ thread: true });
  const [thread] = table.discord.threads(table.channel);
  await table.play(TO_A_QUESTION, [table.south.in(thread!), table.north.in(thread!)]);
  const waiting = vi.spyOn(table.bot.services.outbox, 'landed');
  await expectTold(table.south, table.south.run('resign'), 'Resign your game');
  expect(waiting).not.toHaveBeenCalled();
});
