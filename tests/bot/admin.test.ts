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

it("reads a start in the server's time zone, and offers each reading in words", async () => {
  const table = await openTable({ startAt: Date.parse('2027-01-05T10:00+03:00') });
  const manager = table.join('Manager', { permissions: ['ManageGuild'], locale: 'fr' });
  const offered = async (path: string, option: string, typed: string) =>
    (await manager.actor.autocomplete(path, option, typed)).choices!;
  await expectTold(manager, manager.run('mraha-admin defaults'), 'UTC+3 · 10:00');
  await expectTold(
    manager,
    manager.run('mraha-admin defaults', { timezone: 'Mars', pace: '2m' }),
    'ne connais pas le fuseau `Mars`',
  );
  expect(await offered('mraha-admin defaults', 'timezone', 'marsei')).toMatchObject([
    { name: 'Paris · 08:00', value: 'Europe/Paris' },
  ]);
  await expectTold(
    manager,
    manager.run('mraha-admin defaults', { timezone: 'Marseille' }),
    /3 jours[^]*Paris · 08:00/,
  );

  const readings = await offered('mraha tournament create', 'start', 'samedi 3h');
  expect(readings.map(({ name }) => name)).toEqual([
    'samedi 9 janvier à 15:00 (Paris)',
    'samedi 9 janvier à 03:00 (Paris)',
  ]);
  await expectTold(
    manager,
    manager.run('tournament create', { start: 'samedi 3h' }),
    /à 15:00 \(Paris\)\n- .* à 03:00/,
  );
  const card = await manager.run('tournament create', { start: readings[0]!.value });
  expect(card.content).toContain(`<t:${Date.parse('2027-01-09T15:00+01:00') / 1000}:`);
});

it('lets a manager, and nobody else, change every setting by taps', async () => {
  const table = await openTable();
  const manager = table.join('Manager', { permissions: ['ManageGuild'] });
  let settings = await expectTold(manager, manager.run('mraha-admin defaults'), 'other servers: Allowed');
  for (const [setting, value, shown] of [
    ['Rules', 'Mayotte', 'Rules: Mayotte'],
    ['Pace', /^2 minutes/, 'Pace: 2 minutes'],
    ['Language', 'English', 'Language: English'],
    ['Threads', 'Never', 'Threads: Never'],
    ['Time zone', 'Paris', 'Time zone: Paris'],
    ['Opponents from other servers', 'Not allowed', 'other servers: Not allowed'],
    ['Daily puzzle', 'Post it in this channel', `posted in <#${table.channel.id}>`],
    ['Daily puzzle', 'Do not post it', 'not posted'],
  ] as const)
    settings = await expectTold(
      manager,
      manager.choose(await manager.choose(settings, setting), value),
      shown,
    );
  await expectTold(
    manager,
    manager.run('mraha-admin defaults', { lobby: true }),
    /Mayotte[^]*other servers: Allowed/,
  );
  manager.user.permissions = table.south.user.permissions;
  await expectTold(manager, manager.choose(settings, 'Rules'), /manage/i);
});
