import { expect, it } from 'vitest';
import { movesOn } from '../../harness/screen.js';
import { DAY } from '../../src/time.js';
import { SHORT_GAME, written } from '../support/games.js';
import { expectPng, expectTold } from '../support/player.js';
import { openTable, type Table } from '../support/table.js';

const PLACES = {
  thread: ({ discord, channel }: Table) => discord.addThread(channel),
  'forum post': ({ discord, server }: Table) => discord.addForumPost(server),
  'DM between friends': ({ discord, south, north }: Table) => discord.addFriendsDm(south.user, north.user),
  'server that the bot has not joined': ({ discord }: Table) =>
    discord.addChannel(discord.addServer({ botJoined: false })),
};

it.each(Object.entries(PLACES))('plays a whole game between people in a %s', async (_, open) => {
  const table = await openTable();
  const place = open(table);
  const players = [table.south.in(place), table.north.in(place)];
  await table.startGame({}, players);
  const end = await table.play(written(SHORT_GAME), players);
  expect(end.content).toContain('wins!');
  expectPng(end);
  expect(table.discord.refusals).toEqual([]);
});

it.each([
  ["bot's DM", ({ discord, south }: Table) => discord.botDm(south.user)],
  ['DM between friends', PLACES['DM between friends']],
])('plays the computer to a result in the %s', async (_, open) => {
  const table = await openTable();
  const place = open(table);
  const player = table.south.in(place);
  let board = await player.run('play', { level: 4, first: 'me' });
  while (movesOn(board).length > 0) {
    await player.move(movesOn(board)[0]!);
    await expect.poll(() => table.latest(place).content).not.toContain('is thinking');
    board = table.latest(place);
  }
  expect(board.content).toContain('wins!');
  expect(table.discord.refusals).toEqual([]);
});

it('shows a timeout on the next interaction where it cannot post unprompted', async () => {
  const table = await openTable();
  const place = PLACES['DM between friends'](table);
  const [south, north] = [table.south.in(place), table.north.in(place)];
  await table.startGame({ pace: '1d' }, [south, north]);
  const board = await table.play('A6L a5R', [south, north]);
  await table.restart();
  await table.skip(2 * DAY);
  await expect.poll(table.game).toMatchObject({ ending: { reason: 'timeout' } });
  await expect.poll(table.delivery).toMatchObject({ state: 'waiting' });

  await expectTold(south, south.press(board, 'A3L'), 'over');
  expect(table.latest(place).content).toContain('ran out of time');
  expect(table.discord.refusals).toEqual([]);
});

it('lets a friend who has not installed the app play by its buttons', async () => {
  const table = await openTable();
  const friend = table.join('Friend', { installed: false });
  const place = table.discord.addFriendsDm(table.south.user, friend.user);
  const challenge = await table.south.in(place).run('challenge', { user: friend.user, first: 'opponent' });
  const board = await friend.in(place).click(challenge, 'Accept');
  expect((await friend.in(place).press(board, 'A6L')).content).toContain('-# `A6L*`');
});

it('plays on a text board where it may not attach files', async () => {
  const table = await openTable();
  const { south } = table;
  table.discord.faults.denyBot(table.channel, ['AttachFiles']);
  const board = await south.press(await table.startGame(), 'A6L');
  expect(board.attachments).toEqual([]);
  expect(board.content).toMatch(/```[^]*\[ 7\]/);
  await expectTold(south, south.run('export'), '1. A6L* *');
  await expectTold(south, south.run('replay'), 'Attach Files');
  await expectTold(south, south.run('rules'), '```');
});

it('times nobody on a board that Discord has hidden from them', async () => {
  const table = await openTable();
  const place = PLACES['server that the bot has not joined'](table);
  const [south, north] = [table.south.in(place), table.north.in(place)];
  await table.startGame({ pace: '30s' }, [south, north]);
  await table.restart();
  south.user.permissions = south.user.permissions.filter((permission) => permission !== 'UseExternalApps');
  expect((await south.move('6L')).privateTo).toBe(south.id);
  await table.skip(DAY);
  await expect.poll(table.delivery).toMatchObject({ state: 'waiting' });
  expect((await table.game()).ending).toBeNull();
  await north.run('help');
  expect(table.latest(place).content).toContain(`Your turn, ${north.mention}`);

  const elsewhere = south.in(table.discord.addChannel(place.server!));
  await elsewhere.run('challenge');
  expect(elsewhere.actor.messages().at(-1)!.content).toContain('Use External Apps');
});
