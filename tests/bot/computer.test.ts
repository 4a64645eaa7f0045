import { Piscina } from 'piscina';
import { expect, it, onTestFinished, vi } from 'vitest';
import { movesOn } from '../../harness/screen.js';
import { bestTurn, SEARCHES_PER_USER } from '../../src/computer/index.js';
import { writeMove } from '../../src/rules/index.js';
import { HOUR, MINUTE } from '../../src/time.js';
import { WIN_IN_ONE } from '../support/games.js';
import { expectPng, expectTold, labelsOf } from '../support/player.js';
import { openTable, type Table } from '../support/table.js';

/** Level 6 has to think here. */
const OUT_OF_BOOK = '0,2,1,0,0,0,0,0/1,2,1,8,0,0,0,0/0,0,0,0,8,0,1,0/0,0,0,0,0,1,1,2 S 18,18 Qq -';

/** The board, once the computer has replied. */
async function nextBoard(table: Table) {
  await expect.poll(() => table.latest().content).not.toContain('is thinking');
  await expect.poll(async () => (await table.delivery()).state).toBe('delivered');
  return table.latest();
}

it.each(['comoros', 'zanzibar', 'kujifunza'])(
  'plays %s by buttons to a result, in one message',
  async (rules) => {
    const table = await openTable();
    const { south } = table;
    await south.run('play', { level: 3, rules, first: 'opponent' });
    let board = await nextBoard(table);
    while (movesOn(board).length > 0) {
      await south.press(board, movesOn(board)[0]!);
      board = await nextBoard(table);
      expectPng(board);
    }
    expect(board.content).toMatch(/🏆|🤝/);
    expect(table.publicMessages()).toHaveLength(1);

    expect((await south.click(board, 'Rematch')).id).not.toBe(board.id);
    expect((await table.game()).seats).toMatchObject({ south: { userId: south.id }, north: { level: 3 } });
  },
);

it('shows the player their own turn and then the reply, and counts the win in the profile', async () => {
  const table = await openTable();
  const { south, discord } = table;
  await south.run('play', { level: 1, first: 'me' });
  const own = await discord.shown(south.actor.run('mraha move', { move: '6L' }));
  expect(own.content).toMatch(/^Amina sows from A6.\nMraha \(level 1\) is thinking/);
  expect((await nextBoard(table)).content).toMatch(/^Mraha \(level 1\) plays a\d and takes .*\n-# `a/);

  for (let game = await table.game(); !game.ending; game = await table.game()) {
    await south.move(writeMove(bestTurn(game.history, { level: 5, seed: 1 }).turn!));
    await nextBoard(table);
  }
  expect((await south.run('profile')).attachments[0]!.description).toMatch(/2 of 36.*Next opponent: /);
  await expectTold(south, south.run('help'), 'Next opponent: ');
});

it('thinks once, and leaves one board up, however often the board is asked for meanwhile', async () => {
  const table = await openTable();
  const { south, discord } = table;
  const think = table.holdThinking();
  const thinking = vi.spyOn(table.computer, 'chooseTurn');
  await south.run('play', { level: 6, first: 'me' });
  const hold = discord.faults.hold(
    ({ route, json }) => route === 'edit-reply' && JSON.stringify(json).includes('level 6) plays'),
  );
  await south.move('6L');
  await south.run('board');
  // Any sooner, and that command could be the one to send the reply, and would wait behind the hold.
  think();
  await hold.reached;
  const last = await south.run('board');
  hold.release();

  await expect.poll(() => table.bot.services.outbox.load()).toBe(0);
  await expect
    .poll(() => table.publicMessages().filter((message) => movesOn(message).length > 0))
    .toMatchObject([{ id: last.id }]);
  expect((await table.delivery()).message_id).toBe(last.id);
  expect(thinking).toHaveBeenCalledTimes(1);
});

it('grants every takeback, and no draw', async () => {
  const table = await openTable();
  const { south } = table;
  await south.run('play', { first: 'me' });
  for (let count = 0; count < 2; count++) {
    await south.move('6L');
    await nextBoard(table);
    expect((await south.run('takeback')).content).toContain('The last 2 turns were taken back');
  }
  await expectTold(south, south.run('draw'), 'always plays on');
  table.discord.faults.denyBot(table.channel, ['CreatePublicThreads']);
  expect(labelsOf(await south.run('play'))).toContain('Close that game');
});

it('gives a private hint with its picture and reason, against the computer only', async () => {
  const table = await openTable();
  const { south, north, spectator } = table;
  const board = await spectator.run('play', { first: 'me', position: WIN_IN_ONE });
  await expectTold(south, south.click(board, 'Hint'), 'not playing');
  const hint = await expectTold(
    spectator,
    spectator.click(board, 'Hint'),
    /A6, entering at the left.*\n.*wins at once/,
  );
  expectPng(hint);
  expect((await spectator.click(hint, /^Play/)).content).toContain(`${spectator.name} wins`);

  expect(labelsOf(await table.startGame())).not.toContain('Hint');
  await expectTold(south, south.run('hint'), 'only for games against the computer');
  await expectTold(north, north.run('review'), 'only once it is over');
});

it('answers other commands while fifty games wait on level 6, and replies in all of them', async () => {
  const table = await openTable({ deadlineMs: 60_000 });
  const players = Array.from({ length: 50 }, (_, index) => table.join(`Player ${index}`));
  const { release } = holdSearches();
  await Promise.all(
    players.map((player) => player.run('play', { level: 6, first: 'opponent', position: OUT_OF_BOOK })),
  );
  await expect.poll(table.bot.services.computer.waiting).toBeGreaterThan(40);
  await expectTold(table.south, table.south.run('help'), 'New here');
  release();
  await expect
    .poll(async () => (await table.games()).filter(({ history }) => history.turns.length === 1).length)
    .toBe(50);
  await table.skip(MINUTE);
  expect(table.publicMessages()).toHaveLength(50);
});

/** Keeps every search from its worker until released, and counts them. */
function holdSearches() {
  const { run } = Piscina.prototype;
  let release!: () => void;
  const released = new Promise<void>((resolve) => (release = resolve));
  const searches = vi.spyOn(Piscina.prototype, 'run').mockImplementation(async function (this: Piscina, job) {
    await released;
    return run.call(this, job);
  });
  onTestFinished(() => {
    release();
    searches.mockRestore();
  });
  return { searches, release };
}

it('searches once for eight people who ask for one review', async () => {
  const table = await openTable();
  await table.startGame({ position: WIN_IN_ONE });
  const end = await table.play('A6L');
  const { searches, release } = holdSearches();
  const readers = Array.from({ length: 8 }, (_, index) => table.join(`Player ${index}`));
  await Promise.all(readers.map(({ actor }) => table.discord.shown(actor.click(end, 'Review'))));
  await table.tick();
  release();
  for (const reader of readers) {
    await table.discord.waitFor(
      ({ privateTo, content }) => privateTo === reader.id && content.includes('Review of'),
    );
  }
  // One for each of the game's two positions.
  expect(searches).toHaveBeenCalledTimes(2);
});

it('refuses a user who has too many searches waiting, and nobody else', async () => {
  const table = await openTable();
  const { south, north } = table;
  for (const player of [south, north]) await player.run('play', { first: 'me', position: WIN_IN_ONE });
  const { release } = holdSearches();
  const askers = [...Array.from({ length: SEARCHES_PER_USER }, () => south), north];
  const waiting = [];
  for (const { actor } of askers) waiting.push(await actor.run('mraha hint'));
  const refusal = await table.discord.shown(south.actor.run('mraha hint'));
  expect(refusal).toMatchObject({
    privateTo: south.id,
    content: expect.stringContaining('your earlier requests'),
  });
  release();
  for (const answer of waiting)
    expect((await table.discord.shown(Promise.resolve(answer))).content).toContain('A6L');
});

it('does not pause before a reply that is already late', async () => {
  const table = await openTable();
  await table.south.run('play', { level: 1, first: 'me' });
  await table.stop();
  await table.start({ timing: { roundInterval: 20, longestRound: Infinity, replyPause: HOUR } });
  const outage = table.discord.faults.fail('callback', { status: 500, times: Infinity });
  await table.south.actor.run('mraha move', { move: '6L' });
  outage.stop();
  await table.skip(MINUTE);
  await table.said(/Mraha \(level 1\) (plays|sows)/);
});
