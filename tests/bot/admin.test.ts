import { expect, it } from 'vitest';
import { expectTold } from '../support/player.js';
import { openTable } from '../support/table.js';

it("applies a server's default rules, pace and language, there alone", async () => {
  const table = await openTable();
  const { south, north, discord } = table;
  const manager = table.join('Manager', { permissions: ['ManageGuild'] });
  expect(south.actor.commands().map(({ path }) => path)).not.toContain('mraha-admin defaults');
  await manager.run('mraha-admin defaults', { rules: 'zanzibar', pace: '2m' });
  await expectTold(
    manager,
    manager.run('mraha-admin defaults', { language: 'fr' }),
    /Zanzibar\n.*2 minutes.*\n.*Français/,
  );

  expect((await south.run('challenge', { user: north.user })).content).toMatch(
    /Zanzibar · 2 minutes par coup/,
  );
  const abroad = south.in(discord.addChannel(discord.addServer()));
  expect((await abroad.run('challenge')).content).toContain('Comoros rules · 3 days');
  await south.run('me language', { language: 'en' });
  await expectTold(south, south.run('help'), 'New here');
});

it('calls off a game of its own server, unrated', async () => {
  const table = await openTable();
  const { south, discord, server } = table;
  const manager = table.join('Manager', { permissions: ['ManageGuild'] });
  await table.startGame();
  const abroad = manager.in(discord.addChannel(discord.addServer()));
  await expectTold(manager, abroad.run('mraha-admin call-off', { user: south.user }), 'no live game');

  await manager.in(discord.addChannel(server)).run('mraha-admin call-off', { user: south.user });
  await table.said('a server manager stopped the game');
  expect((await table.game()).ending).toMatchObject({ winner: null, ratings: null });
});
