/** What the real Discord does that a well-behaved one would not: refusals, slowness, and places that vanish unheard. */
import { expect, it } from 'vitest';
import { requestsPerSecond } from '../../src/discord/client.js';
import { DAY, MINUTE } from '../../src/time.js';
import { expectPng, expectTold } from '../support/player.js';
import { openTable, type Table } from '../support/table.js';

const TEXT_BOARD = '```';

it('knows that it cannot post where only its commands are installed, says so, and posts once it has joined', async () => {
  const table = await openTable();
  const { discord } = table;
  const server = discord.addServer({ botJoined: false, commandsInstalled: true });
  const place = discord.addChannel(server);
  const [south, north] = [table.south.in(place), table.north.in(place)];
  expect((await south.run('challenge', { first: 'me' })).content).toContain('no reminders');
  expect(south.actor.messages().at(-1)!.content).toMatch(/not a member.*oauth2\/authorize.*scope=bot/);
  await north.run('accept');
  await table.play('A6L a5R', [south, north]);
  await table.restart();
  await table.skip(3 * DAY - 10 * MINUTE);
  await expect.poll(table.delivery).toMatchObject({ state: 'waiting' });
  expect(discord.refusals).toEqual([]);

  await south.run('board');
  discord.faults.setServer(server, 'joined');
  await table.restart();
  await table.skip(4 * DAY);
  await discord.waitFor(({ channelId, cause }) => channelId === place.id && !cause);
});

it('sends the text board where uploads are limited: in answers, edits and posts', async () => {
  const table = await openTable();
  const { south, discord } = table;
  discord.faults.refuse('upload', 400001);
  await table.startGame();
  const board = await table.play('A6L a5R');
  expect(board).toMatchObject({ content: expect.stringContaining(TEXT_BOARD), pinged: [south.id] });
  await expectTold(south, south.run('replay'), 'may not attach files');

  const elsewhere = discord.addChannel(table.server);
  await south.in(elsewhere).press(await south.in(elsewhere).run('play', { first: 'me' }), 'A6L');
  await expect.poll(() => table.latest(elsewhere).content).toMatch(/Your turn[^]*```/);

  await table.restart();
  await table.skip(3 * DAY - 10 * MINUTE);
  expect((await table.said('⏰')).content).toContain(TEXT_BOARD);
});

it('says so when Discord refuses its answer, and posts the board all the same', async () => {
  const table = await openTable();
  const { south, north, discord } = table;
  await table.startGame();
  for (const act of [() => south.run('help'), () => south.move('6L')]) {
    discord.faults.refuse('callback', 200000, 1);
    await expectTold(south, act(), 'Discord refused my answer');
  }
  await table.skip(MINUTE);
  expectPng(
    await discord.waitFor(({ pinged, content }) => pinged.includes(north.id) && content.includes('A6L')),
  );
});

it('answers in a new message when the one that was clicked has just been deleted', async () => {
  const table = await openTable();
  const board = await table.south.run('play', { first: 'me' });
  const hold = table.discord.faults.hold('callback');
  const answer = table.south.press(board, 'A6L');
  await hold.reached;
  table.discord.faults.deleteMessage(board);
  hold.release();
  expectPng(await answer);
});

it('answers first and uploads after while uploads take 2.5 s, and still pings the next player', async () => {
  const table = await openTable();
  const { south, north, discord } = table;
  await table.stop();
  await table.start({ timing: { slowUpload: 2000 } });
  const elsewhere = south.in(discord.addChannel(table.server));
  const computerBoard = await elsewhere.run('play', { first: 'me' });
  await table.startGame();
  const stopDelay = discord.faults.delay('upload', 2500);
  await south.move('6L');

  const uploads: boolean[] = [];
  discord.onRequest(({ route, hasFiles }) => void (route === 'callback' && uploads.push(hasFiles)));
  await Promise.all([north.move('5R'), elsewhere.press(computerBoard, 'A6L')]);
  expect(uploads).toEqual([false, false]);
  expect(table.latest().pinged).toEqual([south.id]);
  expectPng(table.latest());
  expect(table.latest(elsewhere.actor.channel).id).toBe(computerBoard.id);

  stopDelay();
  for (let quick = 0; quick < 5; quick++) await south.run('rules');
  expect(uploads.at(-1)).toBe(true);
});

it('keeps its connection warm while nobody plays', async () => {
  const table = await openTable();
  await table.stop();
  await table.start({ timing: { keepWarmAfter: 100 } });
  const requests: [line: string, isCold: boolean][] = [];
  table.discord.onRequest(({ line, isCold }) => void requests.push([line, isCold]));
  await expect.poll(() => requests.slice(0, 2)).toEqual(Array(2).fill(['GET /users/@me', false]));
});

it('goes on tidying, and stops at once, when old messages may not be edited', async () => {
  const table = await openTable();
  const first = await table.startGame();
  await table.restart();
  // The challenge's card is edited too, a little later.
  const refusing = table.discord.faults.refuse(({ line }) => line.includes(first.id), 30046, 1);
  const second = await table.south.move('6L');
  await expect.poll(() => refusing.hits).toBe(1);
  const isShrunk = ({ id } = first) => table.channel.messages.get(id)!.attachments.length === 0;
  const third = await table.north.move('5R');
  table.discord.faults.expireTokens();
  await table.south.move('3L');
  await expect.poll(() => [first, second, third].map(isShrunk)).toEqual([false, true, true]);
  await table.stop();
});

it('gives each process its share of the 50 requests a second', () => {
  const shares = [undefined, { ids: [0], count: 2 }, { ids: [1, 2, 3], count: 4 }, { ids: [0], count: 99 }];
  expect(shares.map((shards) => requestsPerSecond({ token: '', shards }))).toEqual([50, 25, 37, 1]);
});

/** Three rated games: in an archived thread and a private one of a second channel, and in the first channel. */
async function openThreeGames() {
  const table = await openTable();
  const { discord, south, north } = table;
  const parent = discord.addChannel(table.server);
  const thread = discord.addThread(parent);
  for (const place of [thread, discord.addPrivateThread(parent, [south.user, north.user]), table.channel]) {
    await table.startGame({ thread: false }, [south.in(place), north.in(place)]);
    await table.play('A6L a5R', [south.in(place), north.in(place)]);
  }
  discord.faults.setThread(thread, 'archived');
  return { ...table, parent, thread };
}

type Games = Awaited<ReturnType<typeof openThreeGames>>;

const calledOff = async (table: Table) =>
  (await table.games()).map(({ ending }) => ending?.reason === 'channel-gone' && !ending.ratings);

const LOSSES = [
  [({ discord, thread }: Games) => discord.faults.deleteChannel(thread), [true, false, false]],
  [({ discord, parent }: Games) => discord.faults.deleteChannel(parent), [true, true, false]],
  [({ discord, server }: Games) => discord.faults.setServer(server, 'removed'), [true, true, true]],
] as const;

it.each(['runs', 'is down'])(
  'calls off the games of a thread, channel or server lost while it %s',
  async (state) => {
    const table = await openThreeGames();
    await table.restart();
    for (const [lose, expected] of LOSSES) {
      if (state === 'is down') await table.stop();
      lose(table);
      if (state === 'is down') await table.start();
      await expect.poll(() => calledOff(table)).toEqual(expected);
    }
  },
);
