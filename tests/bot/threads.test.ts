import { expect, it } from 'vitest';
import { movesOn } from '../../harness/screen.js';
import { menusOf, type Channel } from '../../src/stand-in/index.js';
import { DAY, HOUR, MINUTE } from '../../src/time.js';
import { SHORT_GAME, written } from '../support/games.js';
import { expectPng, expectTold, labelsOf, type Player } from '../support/player.js';
import { openTable, type Table } from '../support/table.js';

const setThreads = (table: Table, threads: string) =>
  table.join('Manager', { permissions: ['ManageGuild'] }).run('mraha-admin defaults', { threads });

const pairOf = (table: Table, number: number) => [
  table.join(`South ${number}`),
  table.join(`North ${number}`),
];

/** Starts a game that is to get a thread. */
async function startInThread(table: Table, players: Player[], terms = {}) {
  const answer = await table.startGame(terms, players);
  const thread = table.discord.threads(table.channel).at(-1)!;
  expect(answer).toMatchObject({
    privateTo: players[1]!.id,
    content: expect.stringContaining(`<#${thread.id}>`),
  });
  return { thread, inThread: players.map((player) => player.in(thread)) };
}

const cardOf = (table: Table, thread: Channel) => table.channel.messages.get(thread.id)!;

it('gives a game a thread once its channel holds one, with the challenge as its card', async () => {
  const table = await openTable();
  expect((await table.startGame()).channelId).toBe(table.channel.id);
  const players = pairOf(table, 2);
  const { thread, inThread } = await startInThread(table, players, { pace: '10m' });
  expect(thread.name).toBe('South 2 – North 2');
  expect(table.latest(thread).pinged).toEqual([players[0]!.id]);
  await expect.poll(() => [...thread.members]).toEqual(expect.arrayContaining(players.map(({ id }) => id)));
  await expect
    .poll(() => cardOf(table, thread).content)
    .toMatch(new RegExp(`${players[0]!.name}.*\n.*10 minutes.*\n.*<#${thread.id}>`));
  expect(cardOf(table, thread).components).toEqual([]);

  await table.restart();
  await table.play(written(SHORT_GAME), inThread);
  const end = await table.said('wins!', thread);
  await expect.poll(() => cardOf(table, thread).content).toContain('wins!');

  const rematch = await inThread[1]!.click(await inThread[0]!.click(end, 'Rematch'), 'Accept');
  expect([rematch.channelId, rematch.privateTo]).toEqual([thread.id, undefined]);
  expect(table.discord.threads(table.channel)).toHaveLength(1);
});

it.each([
  ['always', 0],
  ['auto', 1],
])(
  'leaves one message in the channel for each of seven games in threads (%s)',
  async (setting, inChannel) => {
    const table = await openTable({ keepFiles: false });
    await setThreads(table, setting);
    if (inChannel) await table.startGame();
    const before = table.latest()?.id ?? '';
    const games = [];
    for (let number = 0; number < 7; number++) games.push(await startInThread(table, pairOf(table, number)));
    for (const { inThread } of games) await table.play('A6L a5R A3L', inThread);
    expect(
      table
        .publicMessages()
        .filter(({ id }) => id > before)
        .map(({ id }) => id),
    ).toEqual(games.map(({ thread }) => thread.id));
  },
);

it('follows the option over the setting', async () => {
  const table = await openTable();
  await setThreads(table, 'never');
  await startInThread(table, pairOf(table, 1), { thread: true });
  expectPng(await table.startGame({}, pairOf(table, 2)));
  await setThreads(table, 'always');
  expectPng(await table.startGame({ thread: false }, pairOf(table, 3)));
  expect(table.discord.threads(table.channel)).toHaveLength(1);
});

it('takes commands from the parent channel, answers privately, and sends the board to the thread', async () => {
  const table = await openTable();
  const { south, north } = table;
  const { thread } = await startInThread(table, [south, north], { thread: true });
  for (const [player, move] of [
    [south, '6L'],
    [north, '5R'],
    [south, '3L'],
  ] as const)
    await expectTold(player, player.move(move), `<#${thread.id}>`);
  expect(table.latest(thread).pinged).toEqual([north.id]);

  const question = await expectTold(north, north.move('8R'), `<#${thread.id}>`);
  await north.press(question, 'a8R=');
  await expectTold(south, south.run('draw'), 'put it to your opponent');
  expect(table.latest(thread).content).toContain('offers a draw');
  await expectTold(north, north.run('accept'), 'The game is over');
  await table.said('Draw agreed', thread);
  expect(table.publicMessages()).toHaveLength(1);
  expect((await south.run('export')).attachments[0]!.bytes.toString()).toContain('a8R= 1/2-1/2');
});

it("gives a player's second game a thread, and then asks which game a command is for", async () => {
  const table = await openTable();
  const { south, spectator } = table;
  await south.run('play', { first: 'me' });
  const { thread } = await startInThread(table, [south, spectator]);
  const which = await expectTold(south, south.move('6 left'), 'Which one');
  expect(labelsOf(which)).toEqual(['Amina – Crab (rung 1) · turn 1', 'Amina – Chamsia · turn 1']);
  await south.click(which, /Chamsia/);
  expect((await table.games()).map(({ history }) => written(history))).toEqual(['', 'A6L*']);
  expect(movesOn(table.latest(thread))).toContain('a5R');

  const [host, guest] = pairOf(table, 2);
  await table.startGame({ thread: false }, [host!, guest!]);
  await expectTold(host!, host!.run('play', { first: 'opponent' }), 'begins in');
  await table.discord.waitFor(
    (message) =>
      message.channelId === table.discord.threads(table.channel)[1]!.id && movesOn(message).length > 0,
  );
});

it.each([
  [
    'lacks the permission',
    ({ discord, channel }: Table) => discord.faults.denyBot(channel, ['CreatePublicThreads']),
  ],
  ['is refused', ({ discord }: Table) => discord.faults.refuse('start-message-thread', 50013)],
])('plays in the channel when it %s, and says what a manager should check', async (_, breakIt) => {
  const table = await openTable();
  breakIt(table);
  await table.startGame({ thread: true });
  await table.said('Create Public Threads');
  expect((await table.south.move('6L')).privateTo).toBeUndefined();
  expect(table.discord.threads(table.channel)).toEqual([]);
});

it('opens one thread when Discord opens it and then answers 5xx', async () => {
  const table = await openTable();
  table.discord.faults.fail('start-message-thread', { status: 502, applied: true });
  const { inThread } = await startInThread(table, [table.south, table.north], { thread: true });
  expectPng(await inThread[0]!.move('6L'));
  expect(table.discord.threads(table.channel)).toHaveLength(1);
});

it("lists a channel's games by name for a spectator, and their copy follows the game from South's side", async () => {
  const table = await openTable();
  const { south, spectator } = table;
  await table.startGame();
  await startInThread(table, pairOf(table, 2));
  const newest = await spectator.run('board');
  const { options } = menusOf(newest)[0]!;
  expect(options.map(({ label }) => label)).toEqual(['South 2 – North 2', 'Amina – Bakari']);

  const watched = await expectTold(spectator, spectator.pick(newest, options[1]!.value), south.name);
  await south.move('6L');
  const followed = await table.discord.waitFor(
    ({ id, content }) => id === watched.id && content.includes('from A6'),
  );
  expect(movesOn(followed)).toEqual([]);
  const [asSouth, asNorth] = [await south.run('board'), await table.north.run('board')];
  expect(followed.attachments[0]!.bytes.equals(asSouth.attachments[0]!.bytes)).toBe(true);
  expect(followed.attachments[0]!.bytes.equals(asNorth.attachments[0]!.bytes)).toBe(false);
});

it('never shows a game from a channel or thread that the asker cannot see', async () => {
  const table = await openTable();
  const { south, north, spectator, discord, server, channel } = table;
  const hidden = discord.addChannel(server, 'committee', { hiddenFrom: [spectator.user] });
  const places = [
    hidden,
    discord.addThread(hidden),
    discord.addPrivateThread(channel, [south.user, north.user]),
  ];
  for (const place of places) await table.startGame({ thread: false }, [south.in(place), north.in(place)]);
  await south.in(places[1]!).click(await south.in(places[1]!).run('resign'), 'Resign');

  await expectTold(spectator, spectator.run('board'), 'no game going');
  const profile = await spectator.click(await spectator.run('profile', { user: south.user }), 'Games');
  for (const place of places) expect(profile.content).not.toContain(place.id);
  expect(menusOf(profile)).toEqual([]);
  const member = table.join('Member');
  expect((await member.click(await member.run('profile', { user: south.user }), 'Games')).content).toMatch(
    new RegExp(`${hidden.id}[^]*${places[1]!.id}`),
  );
});

it('archives a thread once nobody plays there any more, even across a restart', async () => {
  const table = await openTable();
  const players = pairOf(table, 1);
  const { thread, inThread } = await startInThread(table, players, { thread: true, pace: '2m' });
  const [south, north] = inThread as [Player, Player];
  await table.play('A6L a5R', inThread);
  await south.click(await south.run('resign'), 'Resign');
  await table.skip(50 * MINUTE);
  await table.startGame({ pace: '1d' }, [south, north]);
  await table.skip(2 * HOUR);
  await expect.poll(table.bot.services.outbox.load).toBe(0);
  expect(thread.archived).toBe(false);

  await south.click(await south.run('resign'), 'Resign');
  await table.restart(DAY + MINUTE);
  await expect.poll(() => thread.archived).toBe(true);
});
