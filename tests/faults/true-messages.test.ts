/** A message says only what is true now. */
import { expect, it } from 'vitest';
import { movesOn, press } from '../../harness/screen.js';
import type { Message } from '../../src/stand-in/index.js';
import { DAY, MINUTE } from '../../src/time.js';
import { written } from '../support/games.js';
import { expectTold, labelsOf } from '../support/player.js';
import { contentsOf } from '../support/releases.js';
import { openTable, type Table } from '../support/table.js';

/** Waits until a message says this, and has no buttons. */
async function expectClosed({ channel }: Table, { id }: Message, words: string) {
  await expect
    .poll(() => channel.messages.get(id))
    .toMatchObject({ content: expect.stringContaining(words), components: [] });
}

it.each([
  ['the reply', 'the board asked for'],
  ['the board asked for', 'the reply'],
])(
  "leaves one true board when the computer's reply crosses a press of Board: %s lands before %s",
  async (first) => {
    const table = await openTable({ deadlineMs: 60_000 });
    const { south, discord } = table;
    const board = await south.run('play', { first: 'me' });
    // The reply is held back until Board has drawn the position without it.
    const think = table.holdThinking();
    const thinking = await south.press(board, 'A6L');

    const [callback, reply] = [discord.faults.hold('callback'), discord.faults.hold('edit-reply')];
    const pressed = south.actor.click(thinking, 'Show the board');
    await callback.reached;
    think();
    await expect.poll(async () => (await table.game()).history.turns).toHaveLength(2);
    // A second process would deliver the reply meanwhile.
    if (first === 'the reply') {
      await table.start();
      await table.discord.waitFor(
        (message) => movesOn(message).length > 0 && message.content.includes('Crab'),
      );
    }
    callback.release();
    await pressed;
    reply.release();

    const { revision } = await table.game();
    const boards = () => table.publicMessages().filter(({ attachments }) => attachments.length > 0);
    await expect
      .poll(() =>
        boards().map((message) => [
          message.id,
          JSON.stringify(message.components).includes(`:${revision}:A`),
        ]),
      )
      .toEqual([[expect.any(String), true]]);
    await expect.poll(table.delivery).toMatchObject({ state: 'delivered', message_id: table.latest().id });
    expect(boards()).toEqual([table.latest()]);
  },
);

it('closes a challenge that lapses or is replaced, and an offer that lapses', async () => {
  const table = await openTable();
  const { south, north, spectator } = table;
  const replaced = await spectator.run('challenge');
  const lapsing = await spectator.run('challenge', { pace: '2m' });
  await expectClosed(table, replaced, 'replaced');

  await table.startGame();
  const offers = [await south.run('draw')];
  await south.move('6L');
  offers.push(await south.run('takeback'));
  await table.restart(DAY);
  await north.click(await north.run('resign'), 'Resign');
  for (const message of [lapsing, ...offers]) await expectClosed(table, message, 'lapsed');
});

it('says nothing of the game or the data when a stale prompt is cancelled', async () => {
  const table = await openTable();
  const { south, north } = table;
  await table.startGame();
  const resigning = await south.run('resign');
  await north.click(await north.run('resign'), 'Resign');
  expect(table.latest().content).toContain('the game ended before both players had moved');
  await expectTold(
    south,
    south.click(resigning, 'No, play on'),
    /^Cancelled. This request changed nothing.$/,
  );

  const [one, other] = [await south.run('me forget'), await south.run('me forget')];
  await south.click(one, 'Erase everything');
  await expectTold(south, south.click(other, 'Cancel'), /^Cancelled. This request changed nothing.$/);
});

it('warns again before erasing resigns a game that began after the prompt', async () => {
  const table = await openTable();
  const { south } = table;
  const prompt = await south.run('me forget');
  await table.startGame();
  const again = await expectTold(
    south,
    south.click(prompt, 'Erase everything'),
    /nothing has been erased yet[^]*resign your live game/,
  );
  expect((await table.game()).ending).toBeNull();
  await expectTold(south, south.click(again, 'Erase everything'), 'has been erased');
});

it('keeps no trace of a user who is erased while their result is being posted', async () => {
  const table = await openTable();
  const { south, north, discord } = table;
  await table.startGame();
  await table.play('A6L a5R');
  const hold = discord.faults.hold('follow-up');
  await north.actor.click(await north.run('resign'), 'Resign');
  await hold.reached;
  await south.actor.click((await south.actor.run('mraha me forget')).message!, 'Erase everything');
  hold.release();
  await expect.poll(table.delivery).toMatchObject({ state: 'delivered' });
  const stored = JSON.stringify(await contentsOf(table.db));
  expect([stored.includes(south.id), stored.includes(south.user.name), stored.includes(north.id)]).toEqual([
    false,
    false,
    true,
  ]);
});

it('keeps a draw and a takeback open together, and answers either by command', async () => {
  const table = await openTable();
  const { south, north } = table;
  await table.startGame();
  await table.play('A6L a5R A3L');
  const draw = await south.run('draw');
  await south.run('takeback');
  await expectTold(north, north.run('accept'), 'Several things are waiting');
  expect(labelsOf(table.channel.messages.get(draw.id)!)).toContain('Accept the draw');

  await north.run('takeback');
  expect(written((await table.game()).history)).toBe('A6L* a5R');
  await expectClosed(table, draw, 'lapsed');

  const declined = await north.run('draw');
  await south.run('decline');
  await expectClosed(table, declined, 'declined the draw');
  await north.run('takeback');
  expect((await north.run('decline')).content).toContain('no longer asks');
  await table.play('A3L a8R= A2LL a5L');
  await north.run('draw');
  expect((await south.run('accept')).content).toContain('Draw agreed');
});

it('pings for a rematch after a withdrawn challenge, and leaves a challenge on other terms open', async () => {
  const table = await openTable();
  const { south, north } = table;
  await table.startGame();
  await south.click(await south.run('resign'), 'Resign');
  const end = table.latest();
  await south.click(await south.run('challenge', { user: north.user }), 'Withdraw');
  const other = await south.run('challenge', { user: north.user, rules: 'zanzibar' });

  expect((await south.click(end, 'Rematch')).pinged).toEqual([north.id]);
  await north.click(other, 'Accept');
  expect((await table.game()).history.positions[0]!.rules).toBe('zanzibar');
});

it('closes a lapsed challenge or offer at its next click, where it cannot do so unprompted', async () => {
  const table = await openTable();
  const place = table.discord.addFriendsDm(table.south.user, table.north.user);
  const [south, north] = [table.south.in(place), table.north.in(place)];
  const challenge = await north.run('challenge');
  await table.startGame({}, [south, north]);
  const offer = await south.run('draw');
  await table.restart(DAY);
  await south.move('6L');
  await table.tick();
  await expect.poll(() => table.bot.services.outbox.load()).toBe(0);
  for (const closed of [await south.click(challenge, 'Accept'), await north.click(offer, 'Accept the draw')])
    expect(closed).toMatchObject({
      content: expect.stringContaining('lapsed'),
      components: [],
      privateTo: undefined,
    });
});

it('shrinks after a restart the boards that it could not shrink before', async () => {
  const table = await openTable();
  const first = await table.startGame();
  const outage = table.discord.faults.fail(['edit', 'edit-reply'], { status: 503, times: Infinity });
  const second = await table.south.move('A6L');
  await table.north.move('a5R');
  await expect.poll(() => outage.hits).toBeGreaterThan(0);
  await table.stop();
  outage.stop();
  await table.restart(MINUTE);
  await expectClosed(table, first, 'South');
  await expectClosed(table, second, 'A6L');
});

it('shrinks a board again if a late answer rewrites it just as it has been shrunk', async () => {
  const table = await openTable({ deadlineMs: 60_000 });
  const { south, discord } = table;
  const first = await south.run('play', { first: 'me' });
  const think = table.holdThinking();
  const controls = () => table.channel.messages.get(first.id)!.components;
  const late = discord.faults.hold('callback');
  const pressed = press(south.actor, first, 'A6L');
  await late.reached;
  // The bot hears that it has shrunk the board only after the late answer has landed.
  const stopDelay = discord.faults.delay('edit-reply', 0, 1000);
  await south.actor.run('mraha board');
  await expect.poll(controls).toEqual([]);
  stopDelay();
  late.release();
  expect((await pressed).message!.components).not.toEqual([]);
  await expect.poll(controls).toEqual([]).finally(think);
});

it('keeps a private board up to date, and drops it when its token is lost', async () => {
  const table = await openTable();
  await table.startGame();
  const copy = await table.spectator.run('board');
  await table.south.move('A6L');
  expect(table.channel.messages.get(copy.id)!.content).toContain('A6');

  await table.restart();
  await table.north.move('a5R');
  const screens = table.db.selectFrom('outbox').select('screen').where('kind', '=', 'board');
  await expect.poll(() => screens.execute()).toEqual([{ screen: 'channel' }]);
});
