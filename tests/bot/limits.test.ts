import { expect, it } from 'vitest';
import { COSTLY_PER_MINUTE } from '../../src/discord/inbound/costly.js';
import { MINUTE } from '../../src/time.js';
import { expectPng, expectTold } from '../support/player.js';
import { openTable } from '../support/table.js';

it("limits each user's costly commands, and never their moves", async () => {
  const table = await openTable();
  const { south, north } = table;
  await table.startGame();
  for (let count = 0; count < COSTLY_PER_MINUTE; count++)
    await expectTold(south, south.run('profile'), /^### (Amina|Bakari)/);
  await expectTold(south, south.run('replay'), /Try again in \d+ s/);
  await expectTold(north, north.run('profile'), /^### (Amina|Bakari)/);
  expectPng(await south.move('6L'));
  await table.skip(MINUTE);
  await expectTold(south, south.run('profile'), /^### (Amina|Bakari)/);
});

it('survives a handler that throws, and tells the player', async () => {
  const table = await openTable();
  const { south } = table;
  await table.startGame();
  await table.db.schema.alterTable('live_seats').renameTo('elsewhere').execute();
  await expectTold(south, south.move('A6L'), 'Something went wrong');
  expect(table.errors.splice(0)).toEqual([expect.stringContaining('live_seats')]);
  await expectTold(south, south.run('help'), 'New here');
});

it('says "busy" in time to a burst past its capacity, and plays the rest', async () => {
  const table = await openTable({ deadlineMs: 60_000, keepFiles: false });
  const players = Array.from({ length: 400 }, (_, index) => table.join(`Player ${index}`));
  // They all arrive at once when the gateway comes back.
  const restore = table.discord.faults.takeGatewayDown();
  const answers = players.map(({ actor }) => actor.run('mraha play', { first: 'me' }));
  restore();
  const busy = (await Promise.all(answers)).filter(({ message }) => message!.content.includes('very busy'));
  expect(busy.length).toBeGreaterThan(0);
  await expect.poll(() => table.publicMessages().length).toBe(players.length - busy.length);
  expect(await table.games()).toHaveLength(players.length - busy.length);
});

it('tells the player to wait when the work outlasts two seconds, and follows with the board', async () => {
  const table = await openTable({ deadlineMs: 60_000 });
  await table.startGame();
  const { db } = table.bot.services.deps;
  // Holding every connection leaves the bot's queries waiting.
  let release!: () => void;
  const held = new Promise<void>((resolve) => (release = resolve));
  const holding = Array.from({ length: 10 }, () => db.connection().execute(() => held));
  const { message } = await table.south.actor.run('mraha move', { move: '6L' });
  expect(message).toMatchObject({
    privateTo: table.south.id,
    content: expect.stringContaining('longer than usual'),
  });
  release();
  await Promise.all(holding);
  expectPng(await table.said('-# `A6L*`'));
});
