/** A clock runs only against a player who has been shown the position and its true deadline. */
import { expect, it } from 'vitest';
import { deadlineOn, movesOn, press } from '../../harness/screen.js';
import { DAY, HOUR, MINUTE } from '../../src/time.js';
import { openTable, type Table } from '../support/table.js';

const SECOND = 1000;

/** A game in which both have moved, and South is to. */
async function gameAt(pace: string, options?: Parameters<typeof openTable>[0]) {
  const table = await openTable(options);
  await table.startGame({ pace });
  return { ...table, board: await table.play('A6L a5R') };
}

/** Waits for the board that comes to the channel after `earlier`, and for its clock to start. */
async function boardAfter(table: Table, earlier: { id: string }) {
  const board = await table.discord.waitFor(
    (message) => !message.privateTo && message.id > earlier.id && movesOn(message).length > 0,
  );
  await expect.poll(table.delivery).toMatchObject({ state: 'delivered', message_id: board.id });
  return { ...board, left: deadlineOn(board)! - board.createdAt };
}

it.each([
  ['30s', 0, 45 * SECOND, 30 * SECOND],
  ['2m', MINUTE, 40 * SECOND, 2 * MINUTE],
  ['3d', 0, 4 * DAY, 3 * DAY],
])(
  'posts a %s board again, loudly and with a whole turn, after an outage at its deadline',
  async (pace, before, down, turn) => {
    const table = await gameAt(pace);
    await table.skip(before);
    await table.restart(down);
    const again = await boardAfter(table, table.board);
    expect(again).toMatchObject({ pinged: [table.south.id], silent: false });
    expect(again.content).toContain('interruption');
    expect(Math.abs(again.left - turn)).toBeLessThan(3 * SECOND);

    await table.skip(turn - 10 * SECOND);
    expect((await table.game()).ending).toBeNull();
    await table.skip(15 * SECOND);
    await table.said('ran out of time');
  },
);

it('leaves a slow game alone at a restart, and shows the time given back before its old deadline passes', async () => {
  const table = await gameAt('1d');
  await table.restart(6 * HOUR);
  await table.tick();
  expect(table.latest().id).toBe(table.board.id);

  await table.skip(18 * HOUR + MINUTE);
  const again = await boardAfter(table, table.board);
  expect(Math.round(again.left / HOUR)).toBe(6);
  expect((await table.game()).ending).toBeNull();
});

it('does not run against a question that was never delivered', async () => {
  const table = await gameAt('30s', { deadlineMs: 60_000 });
  const board = await table.south.move('3L');
  const outage = table.discord.faults.fail('any', { status: 503, times: Infinity });
  void table.north.actor.run('mraha move', { move: '8R' });
  await expect.poll(() => table.outcomes).toHaveLength(6);
  await table.skip(35 * SECOND);
  await expect.poll(() => table.bot.services.outbox.load()).toBe(0);
  expect(await table.game()).toMatchObject({
    ending: null,
    pending: { pit: 'a8' },
    clock: { state: 'stopped' },
  });

  outage.stop();
  await table.skip(10 * SECOND);
  const question = await boardAfter(table, board);
  expect(question).toMatchObject({ pinged: [table.north.id], silent: false });
  expect(question.left).toBeGreaterThan(27 * SECOND);
});

it('charges nothing for a move that is told "busy"', async () => {
  const table = await gameAt('2m', { deadlineMs: 60_000, keepFiles: false });
  await table.skip(110 * SECOND);
  const { db } = table.bot.services.deps;
  // Holding every connection leaves the interactions waiting, until there is no room for another.
  const { promise: held, resolve: release } = withResolvers();
  const holding = Array.from({ length: 10 }, () => db.connection().execute(() => held));
  const crowd = Array.from({ length: 120 }, () => table.spectator.actor.run('mraha help'));
  expect((await table.south.actor.run('mraha move', { move: '3L' })).message!.content).toContain('very busy');
  release();
  await Promise.all([...holding, ...crowd]);

  expect((await boardAfter(table, table.board)).left).toBeGreaterThan(100 * SECOND);
});

function withResolvers() {
  let resolve!: () => void;
  return { promise: new Promise<void>((done) => (resolve = done)), resolve };
}

it('still gives downtime back after the system clock has stepped back', async () => {
  const table = await openTable();
  await table.skip(-HOUR);
  await table.startGame({ pace: '30s' });
  const last = await table.play('A6L a5R');
  await table.restart(45 * SECOND);
  expect(
    (await table.discord.waitFor(({ id, content }) => id > last.id && content.includes('interruption')))
      .pinged,
  ).toEqual([table.south.id]);
  expect((await table.game()).ending).toBeNull();
});

it('closes no game when the system clock jumps 40 days forward', async () => {
  const table = await openTable();
  await table.stop();
  await table.start({ timing: { roundInterval: 20, longestRound: MINUTE, replyPause: 0 } });
  await table.spectator.run('play', { first: 'me' });
  await table.startGame();
  await table.skip(40 * DAY);
  await table.said('interruption');
  expect((await table.games()).map(({ ending }) => ending)).toEqual([null, null]);
});

it('gives each player five minutes for their first turn, and the pace from then on', async () => {
  const table = await openTable();
  await table.south.run('challenge', { user: table.north.user, first: 'me', pace: '30s' });
  await table.skip(4 * MINUTE);
  const first = await table.north.run('accept');
  expect(first).toMatchObject({ pinged: [table.south.id], silent: false });
  await table.skip(4 * MINUTE);
  const second = await table.play('6L');
  await table.skip(4 * MINUTE);
  const third = await table.play('5R', [table.north]);
  const halfMinutes = [first, second, third].map((board) =>
    Math.round((deadlineOn(board)! - (board.editedAt ?? board.createdAt)) / (30 * SECOND)),
  );
  expect(halfMinutes).toEqual([10, 10, 1]);
});

it('does not count a post that Discord took in silence, and whose deadline has passed since', async () => {
  const table = await openTable();
  await table.startGame({ pace: '30s', thread: true });
  const [thread] = table.discord.threads(table.channel);
  await table.south.move('6L');
  // South has been away long enough to need a call.
  await table.skip(3 * MINUTE);
  const outage = table.discord.faults.fail('post', { status: 503, applied: true, times: Infinity });
  await table.north.move('5R');
  const silent = table.latest(thread);
  await table.stop();
  outage.stop();
  await table.restart(45 * SECOND);
  expect((await boardAfter(table, silent)).left).toBeGreaterThan(27 * SECOND);
});

it('asks again, with a ping and a whole turn, a question that spent its time on the way', async () => {
  const table = await gameAt('2m', { deadlineMs: 60_000 });
  const board = await table.south.move('3L');
  await table.skip(105 * SECOND);
  const hold = table.discord.faults.hold('callback');
  const answer = table.north.move('8R');
  await hold.reached;
  await table.skip(30 * SECOND);
  hold.release();
  const again = await boardAfter(table, await answer);
  expect([again.id > board.id, again.pinged, Math.round(again.left / MINUTE)]).toEqual([
    true,
    [table.north.id],
    2,
  ]);
});

it.each([
  ['2m', HOUR],
  ['3+2', HOUR],
  ['3+2', MINUTE],
])(
  "charges a %s move nothing for an outage of %i ms, if it comes before the referee's next round",
  async (pace, down) => {
    const table = await gameAt(pace);
    await table.stop();
    const bot = await table.start({ timing: { roundInterval: HOUR } });
    await table.spectator.run('help');
    const restore = table.discord.faults.takeGatewayDown();
    await expect.poll(bot.isHealthy).toBe(false);
    table.jump(down);
    restore();
    await expect.poll(bot.isHealthy).toBe(true);

    await table.south.move('3L');
    const { history, banks } = await table.game();
    expect(history.turns).toHaveLength(3);
    if (pace === '3+2') expect(banks.at(-1)).toBeGreaterThan(2.5 * MINUTE);
  },
);

it('plays a move that arrived in time, and was waiting behind others at its deadline', async () => {
  const table = await gameAt('30s', { deadlineMs: 60_000, keepFiles: false });
  const crowd = Array.from({ length: 60 }, () => table.spectator.actor.run('mraha board'));
  const move = press(table.south.actor, table.board, 'A3L');
  await crowd[10];
  await table.skip(31 * SECOND);
  await Promise.all([move, ...crowd]);
  await expect.poll(async () => (await table.game()).history.turns).toHaveLength(3);
});

it("gives back a server's outage across a restart", async () => {
  const table = await gameAt('10m');
  table.discord.faults.setServer(table.server, 'unavailable');
  await table.restart();
  await table.skip(9.7 * MINUTE);
  table.discord.faults.setServer(table.server, 'joined');
  await table.skip(10 * SECOND);
  await table.skip(10 * SECOND);
  expect(Math.round((await boardAfter(table, table.board)).left / MINUTE)).toBe(10);
});
