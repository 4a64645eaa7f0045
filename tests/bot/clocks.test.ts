import { expect, it } from 'vitest';
import { PACE_IDS, PACES } from '../../src/games/paces.js';
import { DAY, HOUR, MINUTE } from '../../src/time.js';
import { TO_A_QUESTION } from '../support/games.js';
import { expectPng, expectTold } from '../support/player.js';
import { openTable, type Table } from '../support/table.js';

const timeLeft = async (table: Table) => {
  const { clock } = await table.game();
  return clock.state === 'running' ? clock.deadline + clock.owed - table.now() : NaN;
};
const count = (table: Table, words: string) =>
  table.publicMessages().filter(({ content }) => content.includes(words)).length;

it.each(PACE_IDS)(
  'shows the deadline of pace %s, reminds once from ten minutes up, and ends once',
  async (pace) => {
    const table = await openTable();
    const { south, north } = table;
    const { time: turn, warning } = PACES[pace];
    let reminders = 0;
    table.discord.events.on('message', ({ content }) => (reminders += Number(content.includes('⏰'))));
    await table.startGame({ pace });
    const board = await table.play('A6L a5R');
    const shown = Number(/<t:(\d+):R>/.exec(board.content)![1]) * 1000;
    expect(Math.abs(shown - (board.editedAt ?? board.createdAt) - turn)).toBeLessThan(3000);

    await table.skip(turn - 20_000);
    if (warning) expect((await table.said('⏰')).pinged).toEqual([south.id]);
    expect((await table.game()).ending).toBeNull();

    await table.skip(22_000);
    const end = await table.said('ran out of time');
    expect(end.content).toContain(`${north.mention} wins`);
    expect(end.content).toContain('1500 → **1662?**');
    await table.restart(HOUR);
    await table.skip(DAY);
    expect([reminders, count(table, 'ran out of time')]).toEqual([
      Number(['10m', '1d', '3d'].includes(pace)),
      1,
    ]);
  },
);

it('gives three days by default, and does not reset the clock at a choice or on /mraha board', async () => {
  const table = await openTable();
  await table.startGame();
  await table.play('A6L a5R A3L');
  await table.skip(DAY);
  await table.north.run('board');
  await table.north.move(TO_A_QUESTION.slice(-3));
  expect(Math.round((await timeLeft(table)) / HOUR)).toBe(48);
});

it.each([0, 1])('calls a game off unrated when a player never moved (after %i turns)', async (turns) => {
  const table = await openTable();
  await table.startGame({ pace: '2m' });
  if (turns) await table.play('A6L');
  await table.skip(4.9 * MINUTE);
  expect((await table.game()).ending).toBeNull();
  await table.skip(MINUTE / 5);
  await table.said(`called off, unrated:** ${(turns ? table.north : table.south).mention}`);
  await expectTold(table.south, table.south.run('profile'), /^### Amina$/);
  expect((await table.south.run('leaderboard')).content).toContain('No rated game');
});

it('closes a game left against the computer after 30 days', async () => {
  const table = await openTable();
  await table.south.run('play', { first: 'me' });
  await table.skip(29 * DAY);
  expect(table.publicMessages()).toHaveLength(1);
  await table.skip(2 * DAY);
  await table.said('Game closed');
  expect((await table.game()).ending).toMatchObject({ winner: null, ratings: null });
});

it('charges nobody for the time the bot was down', async () => {
  const table = await openTable();
  await table.startGame({ pace: '10m' });
  await table.play('A6L a5R');
  await table.skip(4 * MINUTE);
  await table.restart(30_000);
  expect(Math.round((await timeLeft(table)) / 10_000)).toBe(36);
  expect(count(table, '⏰')).toBe(0);
  expectPng(await table.south.move('3L'));
});

it('charges nobody for the time the gateway was down', async () => {
  const table = await openTable();
  await table.startGame({ pace: '10m' });
  await table.play('A6L a5R');
  await table.skip(4 * MINUTE);
  // The gateway is known to have been up only when it was last heard from.
  await table.spectator.run('help');
  const restore = table.discord.faults.takeGatewayDown();
  await expect.poll(() => table.bot.isHealthy()).toBe(false);
  table.jump(HOUR);
  restore();
  await table.said('interruption');
  await expect.poll(async () => Math.round((await timeLeft(table)) / MINUTE)).toBe(10);
});

it('lets nobody run out of time on a gateway that has died silently', async () => {
  const table = await openTable();
  await table.startGame({ pace: '30s' });
  await table.play('A6L a5R');
  const revive = table.discord.faults.muteGateway();
  await table.skip(MINUTE);
  expect((await table.game()).ending).toBeNull();

  table.discord.faults.dropGateway();
  revive();
  await expect.poll(() => timeLeft(table)).toBeGreaterThan(20_000);
  expectPng(await table.south.move('3L'));
});

it("charges nobody for their server's outage, whether or not it outlasts the deadline", async () => {
  const table = await openTable();
  const { discord, server, spectator } = table;
  const elsewhere = spectator.in(discord.botDm(spectator.user));
  async function setServer(state: 'joined' | 'unavailable') {
    discord.faults.setServer(server, state);
    // Events arrive in order, so this one's answer shows that the bot has seen it.
    await elsewhere.run('help');
  }
  await table.startGame({ pace: '10m' });
  await table.play('A6L a5R');
  for (const outage of [5 * MINUTE, HOUR]) {
    await setServer('unavailable');
    await table.skip(outage);
    await elsewhere.run('help');
    await table.tick();
    await setServer('joined');
    await table.skip(10_000);
    await expect.poll(async () => Math.round((await timeLeft(table)) / MINUTE)).toBe(10);
  }
});

it('starts a clock only when its board has been shown', async () => {
  const table = await openTable({ deadlineMs: 200 });
  await table.startGame({ pace: '30s' }).catch(() => {});
  await table.said('Your turn');
  const outage = table.discord.faults.fail(['callback', 'follow-up', 'post', 'edit-reply'], {
    status: 503,
    times: Infinity,
  });
  await table.south.actor.run('mraha move', { move: '6L' });
  await table.skip(HOUR);
  expect((await table.game()).ending).toBeNull();

  outage.stop();
  await table.skip(MINUTE / 4);
  await table.said('sows from A6');
  await expect.poll(async () => (await table.game()).clock.state).toBe('running');
  expect(await timeLeft(table)).toBeGreaterThan(10_000);
  table.allowErrors(/"status":503/);
});

it('lets a result stand when its notice cannot be posted, and shows it on the next command', async () => {
  const table = await openTable();
  await table.startGame({ pace: '1d' });
  await table.play('A6L a5R');
  table.discord.faults.denyBot(table.channel, ['SendMessages']);
  await table.skip(2 * DAY);
  await expect.poll(table.game).toMatchObject({ ending: { reason: 'timeout' } });
  await expect.poll(table.delivery).toMatchObject({ state: 'waiting' });
  expect(count(table, 'ran out of time')).toBe(0);

  await table.south.run('help');
  await table.north.run('help');
  expect(count(table, 'ran out of time')).toBe(1);
});

it.each([
  ['plays a move sent at its deadline', 0, 3, undefined],
  ['refuses a move sent a millisecond later, and the game is lost on time', 1, 2, 'timeout'],
])('%s', async (_, late, turns, reason) => {
  const table = await openTable();
  await table.startGame({ pace: '1d' });
  const board = await table.play('A6L a5R');
  // With an hour between its rounds, the referee cannot get there first.
  await table.stop();
  const { services } = await table.start({ timing: { roundInterval: HOUR } });
  const { clock } = await table.game();
  table.freeze(clock.deadline + clock.owed + late);
  const answer = await table.south.press(board, 'A3L');
  expect(answer.content).toContain(late ? 'Your time had run out' : 'Your turn');
  table.freeze(table.now() + 1000);
  await expect
    .poll(async () => {
      services.referee.wake();
      const { history, ending } = await table.game();
      return [history.turns.length, ending?.reason];
    })
    .toEqual([turns, reason]);
});
