import { expect, it } from 'vitest';
import { setDefaults } from '../../src/servers/defaults.js';
import { SHORT_GAME, written } from '../support/games.js';
import { expectPng, expectTold } from '../support/player.js';
import { openTable } from '../support/table.js';

it('gives a portrait dated in the server’s time zone, and the winning turn as a GIF', async () => {
  const table = await openTable({ startAt: Date.parse('2027-03-05T22:30Z') });
  const { south, server } = table;
  await setDefaults(table.bot.services.deps, server.id, { timeZone: 'Indian/Comoro' });
  await table.startGame();
  const result = await table.play(written(SHORT_GAME));
  const { attachments } = await expectTold(south, south.use(result, 'Share'), 'the winning turn');
  const [portrait, turn] = attachments;
  expect(portrait!.description).toContain(
    `Amina – Bakari · Comoros · ${SHORT_GAME.turns.length} turns · kamu · March 6, 2027.`,
  );
  expect(turn!.bytes.toString('latin1', 0, 6)).toBe('GIF89a');
  expect(turn!.description).toContain(written(SHORT_GAME).split(' ').at(-1));
});

it('shows no winning turn for a game that was resigned', async () => {
  const table = await openTable();
  const { south, north } = table;
  await table.startGame();
  await table.play('A6L a5R');
  await north.use(await north.run('resign'), 'Resign');
  const shared = await south.use(await table.said('resigned'), 'Share');
  expectPng(shared);
  expect(shared.attachments[0]!.description).toMatch(/2 turns · resignation · .*Amina wins/);
  expect(shared.attachments[0]!.description).not.toContain('Last turn');
});
