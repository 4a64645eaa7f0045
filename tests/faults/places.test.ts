import { expect, it } from 'vitest';
import { verify } from '../../harness/verify.js';
import { DAY, MINUTE } from '../../src/time.js';
import { expectPng, expectTold } from '../support/player.js';
import { openTable, type Table } from '../support/table.js';
import { playGames } from '../support/trial.js';

/** A result is told elsewhere only once the outbox has found no way to post it. */
async function outboxDone({ db }: Table) {
  const due = db
    .selectFrom('outbox')
    .select('subject_id')
    .where('kind', '=', 'board')
    .where('state', '=', 'due');
  await expect.poll(() => due.execute()).toEqual([]);
}

it('goes on after its board is deleted', async () => {
  const table = await openTable();
  const { south, north, discord } = table;
  discord.faults.deleteMessage(await table.startGame());
  discord.faults.deleteMessage(await south.move('6L'));
  expectPng(await north.press(await north.run('board'), 'a5R'));
});

it("posts the computer's reply anew when the message it would update is deleted", async () => {
  const table = await openTable();
  const board = await table.south.run('play', { first: 'me' });
  const hold = table.discord.faults.hold('edit-reply');
  const thinking = await table.south.press(board, 'A6L');
  await hold.reached;
  table.discord.faults.deleteMessage(thinking);
  hold.release();
  expectPng(await table.said(/Crab \(rung 1\) (plays|sows)/));
});

it('calls off the games of a deleted channel, and tells the players at their next command', async () => {
  const table = await openTable();
  const { south, north, discord, server } = table;
  const doomed = discord.addChannel(server);
  const thread = discord.addThread(doomed);
  for (const place of [doomed, thread]) await table.startGame({}, [south.in(place), north.in(place)]);
  discord.faults.deleteChannel(doomed);
  await expect
    .poll(async () => (await table.games()).map(({ ending }) => ending?.reason))
    .toEqual(['channel-gone', 'channel-gone']);
  await outboxDone(table);

  await south.run('help');
  await north.run('help');
  for (const { actor } of [south, north])
    expect(actor.messages().at(-1)!.content).toMatch(/called off, unrated.*lost access/);
});

it('calls off the games of a server that removes it, but not of one in an outage', async () => {
  const table = await openTable();
  const { south, discord, server } = table;
  await table.startGame();
  discord.faults.setServer(server, 'unavailable');
  discord.faults.setServer(server, 'joined');
  expectPng(await south.move('6L'));

  discord.faults.setServer(server, 'removed');
  await expect.poll(table.game).toMatchObject({ ending: { reason: 'channel-gone', ratings: null } });
  await outboxDone(table);
  await expectTold(south, south.in(discord.botDm(south.user)).run('me games'), 'called off (channel gone)');
});

async function gameInThread(table: Table) {
  const thread = table.discord.addThread(table.channel);
  const players = [table.south.in(thread), table.north.in(thread)];
  await table.startGame({}, players);
  await table.play('A6L a5R', players);
  await table.restart();
  return { thread, player: players[0]! };
}

it('reopens an archived thread with its reminder', async () => {
  const table = await openTable();
  const { thread, player } = await gameInThread(table);
  table.discord.faults.setThread(thread, 'archived');
  await table.skip(3 * DAY - 10 * MINUTE);
  const reminder = await table.said('⏰', thread);
  expectPng(await player.press(reminder, 'A3L'));
});

it('gives up on a locked thread, and tells the result elsewhere in the server', async () => {
  const table = await openTable();
  const { thread } = await gameInThread(table);
  table.discord.faults.setThread(thread, 'locked');
  await table.skip(4 * DAY);
  await expect.poll(table.game).toMatchObject({ ending: { reason: 'timeout' } });
  await expect.poll(table.delivery).toMatchObject({ state: 'waiting' });
  const refused = table.discord.refusals.length;
  await table.skip(DAY);
  expect(table.discord.refusals).toHaveLength(refused);

  await table.north.run('help');
  expect(table.north.actor.messages().at(-1)!.content).toContain('ran out of time');
});

it('plays seeded games while its permissions come and go', async () => {
  const table = await openTable({ keepFiles: false });
  const denials = [['AttachFiles'], ['ViewChannel', 'SendMessages'], []] as const;
  let actions = 0;
  const diaries = await playGames(table, [7, 9], () => {
    if (++actions % 10 > 0) return;
    for (const channel of table.server.channels) table.discord.faults.denyBot(channel, denials[actions % 3]!);
  });
  expect((await verify(table.db, diaries)).games).toBe(2);
});
