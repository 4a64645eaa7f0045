import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { buttonsOf, memberPickerOf, menusOf, type Message } from '../../src/stand-in/index.js';
import { HOUR } from '../../src/time.js';
import { expectPng, expectTold, labelsOf } from '../support/player.js';
import { openTable } from '../support/table.js';

const linesOf = (message: Message) =>
  menusOf(message).flatMap(({ options }) => options.map(({ label }) => label));

it('challenges a member by taps, with the rules and pace picked', async () => {
  const table = await openTable();
  const { south, north, discord } = table;
  const card = await expectTold(south, south.run('help'), 'New here');
  expectPng(card);
  await expectTold(south, south.pickMembers(card, [south.user]), 'yourself');
  await expectTold(south, south.pickMembers(card, [discord.bot]), 'press Computer');
  await expectTold(south, south.pickMembers(card, [discord.addUser('Robot', { bot: true })]), 'Other bots');

  north.user.nickname = '*Bakari*';
  const paces = await expectTold(south, south.pickMembers(card, [north.user]), 'Challenge \\*Bakari\\*');
  const challenge = await south.choose(await south.choose(paces, 'Rules: Mayotte'), /^2 minutes/);
  expect([challenge.privateTo, challenge.pinged]).toEqual([undefined, [north.id]]);
  await north.click(challenge, 'Accept');
  expect(await table.game()).toMatchObject({
    pace: '2m',
    rated: true,
    history: { positions: [{ rules: 'mayotte' }] },
  });
});

it('posts an open challenge by taps, but offers no challenge where there is nobody', async () => {
  const table = await openTable();
  const { south, spectator, discord } = table;
  const paces = await south.choose(await south.run('help'), 'Post an open challenge');
  await spectator.click(await south.click(paces, /^3 days/), 'Accept');
  expect(await table.game()).toMatchObject({ pace: '3d' });

  const alone = await south.in(discord.botDm(south.user)).run('help');
  expect([memberPickerOf(alone), linesOf(alone).join()]).toEqual([
    undefined,
    expect.not.stringContaining('challenge'),
  ]);
});

it('opens something from every button and line of the card', async () => {
  const table = await openTable();
  const { south } = table;
  const card = await south.run('help');
  const [form] = menusOf(card)[0]!.options.filter(({ label }) => label === 'Import a game');
  expect((await south.actor.pick(card, form!.value)).modal?.title).toMatch(/game/);
  for (const label of linesOf(card)) if (label !== form!.label) await south.choose(card, label);
  for (const button of buttonsOf(card)) await south.click(card, button);
  expect(new Set(table.outcomes)).toEqual(new Set(['answered']));
  await expectTold(south, south.choose(card, 'All the commands'), /<\/mraha challenge:\d+>/);
});

it('shows the whole of each guide, a page at a time', async () => {
  const { south } = await openTable();
  const card = await south.run('help');
  for (const [name, label] of [['joueurs', 'Player’s guide']] as const) {
    const pages = [await south.choose(card, label)];
    while (buttonsOf(pages.at(-1)!).some(({ label, disabled }) => label === 'Next ›' && !disabled))
      pages.push(await south.click(pages.at(-1)!, 'Next ›'));
    const words = (text: string) => text.replace(/!\[.*?\]|\(\S*\.(md|png)\S*?\)/g, '').match(/\p{L}+/gu);
    expect(words(pages.map(({ content }) => content).join(' '))).toEqual(
      words(readFileSync(`docs/guide-${name}.md`, 'utf8')),
    );
  }
});

it("changes a player's settings by taps, and shows the server's to managers alone", async () => {
  const table = await openTable();
  const { south } = table;
  let settings = await south.choose(await south.run('help'), 'Settings');
  expect(linesOf(settings)).not.toContain('Server settings');
  expect((await south.choose(settings, /^Download/)).attachments[0]!.name).toBe('mraha-data.json');
  expect(labelsOf(await south.choose(settings, /^Erase/))).toContain('Erase everything');

  settings = await south.choose(settings, 'Board: Text');
  settings = await expectTold(south, south.choose(settings, 'Language: Français'), 'Vos réglages');
  const chosen = menusOf(settings).flatMap(({ options }) => options.filter((option) => option.default));
  expect(chosen.map(({ value }) => value)).toEqual(['fr', 'text']);
  expect((await expectTold(south, south.click(settings, '‹ Accueil'), 'Vous débutez')).attachments).toEqual(
    [],
  );

  const manager = table.join('Manager', { permissions: ['ManageGuild'] });
  const own = await manager.choose(await manager.run('help'), 'Settings');
  await expectTold(manager, manager.choose(own, 'Server settings'), 'Time zone');
});

it('posts its card once on joining a server, in the first channel where it may', async () => {
  const table = await openTable();
  const { discord } = table;
  const server = discord.addServer({ botJoined: false });
  const [closed, open] = [discord.addChannel(server), discord.addChannel(server)];
  discord.faults.denyBot(closed, ['SendMessages']);
  discord.faults.setServer(server, 'joined');
  const card = await table.said('Karibu', open);
  expectPng(card);

  const manager = table.join('Manager', { permissions: ['ManageGuild'] }).in(open);
  await expectTold(manager, manager.choose(card, 'Réglages du serveur'), 'Time zone');
  await expectTold(manager, manager.click(card, 'Leçons'), 'Lesson 1');

  discord.faults.setServer(server, 'unavailable');
  discord.faults.setServer(server, 'joined');
  await table.restart();
  await table.restart(2 * HOUR);
  expect([closed, open, table.channel].map((channel) => table.publicMessages(channel))).toEqual([
    [],
    [card],
    [],
  ]);
});

it('greets a server that it joined while it was starting', async () => {
  const table = await openTable({
    prepare({ discord, server }) {
      discord.faults.setServer(server, 'removed');
      discord.faults.setServer(server, 'joined');
    },
  });
  expect((await table.said('Karibu')).content).toMatch(/Responsables/);
});
