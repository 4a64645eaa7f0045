/** An action counts only for the position that its sender could see. */
import { once } from 'node:events';
import { expect, it } from 'vitest';
import { movesOn, press } from '../../harness/screen.js';
import { writeMove } from '../../src/rules/index.js';
import { buttonsOf } from '../../src/stand-in/index.js';
import { written } from '../support/games.js';
import { LESSON_TRIES } from '../support/lessons.js';
import { expectPng, expectTold } from '../support/player.js';
import { openTable, type Table } from '../support/table.js';

/** After A3R, South chooses an end twice running. */
const TWO_QUESTIONS = '0,1,2,0,2,0,2,2/1,0,5,2,2,3,1,0/1,3,1,1,0,1,1,1/1,1,1,1,1,0,0,1 S 13,13 - -';

const FAULTS = {
  'the gateway is down': ({ discord }: Table) => discord.faults.takeGatewayDown(),
  'REST answers 503': ({ discord }: Table) =>
    discord.faults.fail('any', { status: 503, times: Infinity }).stop,
};

it.each(Object.entries(FAULTS))(
  'plays an answer once that is typed twice while %s',
  async (fault, breakIt) => {
    const table = await openTable({ deadlineMs: 60_000 });
    await table.startGame({ position: TWO_QUESTIONS });
    await table.south.move('A3R');
    const mend = breakIt(table);
    for (let count = 0; count < 2; count++) void table.south.actor.run('mraha move', { move: 'L' });
    table.jump(1000);
    if (fault.includes('gateway')) mend();
    await expect.poll(() => table.outcomes).toHaveLength(5);
    mend();
    await table.skip(10_000);
    await table.discord.waitFor((message) => movesOn(message).includes('A3RLL'));
    expect(writeMove((await table.game()).pending!)).toBe('A3RL');
    table.allowErrors(/"status":503/);
  },
);

it('does not play a stalled move as a later turn, and shows the board instead', async () => {
  const table = await openTable({ deadlineMs: 60_000 });
  const { south, discord } = table;
  await table.startGame();
  // The first try reaches the bot only after another has been played and answered.
  const [gateway] = discord.events.listeners('dispatch');
  discord.events.off('dispatch', gateway!);
  const stalled = once(discord.events, 'dispatch');
  const first = south.actor.run('mraha move', { move: 'A6L' });
  const [event] = await stalled;
  discord.events.on('dispatch', gateway!);
  table.jump(1000);
  await table.play('A7R a7R');
  gateway!(event);

  const { message } = await first;
  expect(message).toMatchObject({
    privateTo: south.id,
    content: expect.stringContaining('had not reached you'),
  });
  expectPng(message!);
  expect(written((await table.game()).history)).toBe('A7R* a7R*');
});

it('takes back once against the computer, however often that was typed unanswered', async () => {
  const table = await openTable({ deadlineMs: 60_000 });
  let board = await table.south.run('play', { first: 'me' });
  while ((await table.game()).history.turns.length < 4) {
    await table.south.press(board, movesOn(board)[0]!);
    await expect.poll(() => movesOn((board = table.latest()))).not.toEqual([]);
  }
  await expect.poll(table.delivery).toMatchObject({ state: 'delivered' });
  const restore = table.discord.faults.takeGatewayDown();
  const answers = [1, 2].map(() => table.south.actor.run('mraha takeback'));
  table.jump(1000);
  restore();
  await Promise.all(answers);
  expect((await table.game()).history.turns).toHaveLength(2);
});

it('ignores the second half of a double tap on a move that stops at a question', async () => {
  const table = await openTable();
  const { north } = table;
  await table.startGame();
  const question = await north.press(await table.play('A6L a5R A3L'), 'a8R');
  table.freeze(question.editedAt! + 200);
  expect((await press(north.actor, question, 'a8R>')).kind).toBe('deferred-update');
  expect((await table.game()).pending).not.toBeNull();

  table.freeze(question.editedAt! + 400);
  expect((await press(north.actor, question, 'a8R=')).kind).toBe('reply');
});

it('does the same in a lesson', async () => {
  const table = await openTable();
  const { south } = table;
  const [id, { right }] = Object.entries(LESSON_TRIES).find(([, tries]) => tries.right.length > 1)!;
  const question = await south.press(await south.use(await south.run('learn'), id), right[0]!);
  table.freeze(question.editedAt! + 200);
  expect((await press(south.actor, question, right[1]!)).kind).toBe('deferred-update');
  expect(table.channel.messages.get(question.id)!.revision).toBe(question.revision);
});

it('asks which way to preview, and plays nothing', async () => {
  const table = await openTable();
  const { south } = table;
  await table.startGame();
  const which = await expectTold(south, south.run('preview', { move: '6' }), 'which way');
  expect(buttonsOf(which)).toHaveLength(2);
  expectPng(await expectTold(south, south.press(which, 'A6L'), 'Preview'));
  expect((await table.game()).revision).toBe(0);
});

it("plays an answer once that is typed twice, unanswered, in a thread's channel", async () => {
  const table = await openTable({ deadlineMs: 60_000 });
  await table.startGame({ position: TWO_QUESTIONS, thread: true });
  await table.south.move('A3R');
  table.discord.faults.fail('callback', { status: 503, times: Infinity });
  for (const count of [4, 5]) {
    void table.south.actor.run('mraha move', { move: 'L' });
    await expect.poll(() => table.outcomes).toHaveLength(count);
  }
  expect(writeMove((await table.game()).pending!)).toBe('A3RL');
  table.allowErrors(/"status":503/);
});

it('begins no other game for an accept or a play that is repeated', async () => {
  const table = await openTable();
  const { north, spectator } = table;
  await spectator.run('challenge');
  await table.startGame();
  await expectTold(north, north.run('accept'), 'Nothing is waiting for your answer');
  await spectator.run('play', { first: 'me' });
  await expectTold(spectator, spectator.run('play'), 'already have a game');
  expect(await table.games()).toHaveLength(2);
});
