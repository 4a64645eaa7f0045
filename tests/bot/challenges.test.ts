import { expect, it } from 'vitest';
import { MAX_OPEN_CHALLENGES } from '../../src/games/challenges.js';
import { MAX_LIVE_GAMES } from '../../src/games/start.js';
import { HOUR } from '../../src/time.js';
import { OPENING, WIN_IN_ONE } from '../support/games.js';
import { expectPng, expectTold, labelsOf } from '../support/player.js';
import { openTable } from '../support/table.js';

it('pings the opponent once, however often the challenge is repeated', async () => {
  const { south, north, publicMessages } = await openTable();
  const challenge = await south.run('challenge', { user: north.user });
  expect(challenge.pinged).toEqual([north.id]);
  expect(labelsOf(challenge)).toEqual(['Accept', 'Decline', 'Withdraw']);

  await expectTold(south, south.run('challenge', { user: north.user }), 'still open');
  await south.run('challenge', { user: north.user, rules: 'zanzibar' });
  await expectTold(north, north.click(challenge, 'Accept'), 'no longer open');
  await north.run('decline');
  await south.run('challenge', { user: north.user });
  expect(publicMessages().flatMap(({ pinged }) => pinged)).toEqual([north.id]);
});

it('lets only the right people accept, decline and withdraw', async () => {
  const { south, north, spectator, games } = await openTable();
  const challenge = await south.run('challenge', { user: north.user });
  await expectTold(south, south.click(challenge, 'Accept'), 'your own challenge');
  await expectTold(spectator, spectator.click(challenge, 'Accept'), 'for someone else');
  await expectTold(spectator, spectator.click(challenge, 'Decline'), 'for someone else');
  await expectTold(spectator, spectator.run('accept'), 'No challenge is waiting');
  await expectTold(north, north.click(challenge, 'Withdraw'), 'Only the challenger');

  const withdrawn = await south.click(challenge, 'Withdraw');
  expect([withdrawn.id, withdrawn.components]).toEqual([challenge.id, []]);
  expect(withdrawn.content).toContain('withdrew');
  expect(
    (await north.click(await south.run('challenge', { user: north.user }), 'Decline')).content,
  ).toContain('declined');
  expect(await games()).toEqual([]);
});

it('gives an open challenge to one of those who race for it', async () => {
  const { south, north, spectator, games } = await openTable();
  const challenge = await south.run('challenge');
  expect(challenge.pinged).toEqual([]);
  const answers = await Promise.all([north.click(challenge, 'Accept'), spectator.run('accept')]);
  expect(answers.filter(({ privateTo }) => !privateTo)).toHaveLength(1);
  expect(await games()).toHaveLength(1);
});

it('lapses after 24 hours, restart or not', async () => {
  const table = await openTable();
  const { south, north, spectator } = table;
  const lapsing = await south.run('challenge', { user: north.user });
  await table.skip(2 * HOUR);
  const lasting = await south.run('challenge', { user: spectator.user });
  await table.restart(23 * HOUR);
  await expectTold(north, north.click(lapsing, 'Accept'), '24 hours');
  expectPng(await spectator.click(lasting, 'Accept'));
});

it('binds nobody until accepted, and then holds a player to one game in the channel', async () => {
  const table = await openTable();
  const { south, north, spectator, discord, channel } = table;
  await table
    .join('Manager', { permissions: ['ManageGuild'] })
    .run('mraha-admin defaults', { threads: 'never' });
  const waiting = await south.run('challenge', { user: spectator.user });
  const board = await table.startGame();
  await expectTold(spectator, spectator.click(waiting, 'Accept'), `${south.name} already has a game`);
  const refusal = await expectTold(south, south.run('play'), board.id);
  expect(refusal.content).toContain('open a thread');

  const thread = discord.addThread(channel);
  expectPng(await table.startGame({}, [south.in(thread), north.in(thread)]));
});

it('explains a challenge to oneself or to another bot, and asks which of several is meant', async () => {
  const { south, north, spectator, discord, game } = await openTable();
  await expectTold(south, south.run('challenge', { user: south.user }), 'cannot challenge yourself');
  await expectTold(
    south,
    south.run('challenge', { user: discord.addUser('Other', { bot: true }) }),
    'Other bots',
  );
  await south.run('challenge', { user: north.user });
  await spectator.run('challenge', { user: north.user, first: 'opponent' });
  await expectTold(north, north.run('accept'), 'several challenges');
  await north.run('accept', { user: spectator.user });
  expect((await game()).seats).toMatchObject({
    south: { userId: north.id },
    north: { userId: spectator.id },
  });
});

it('draws lots for the first move by default', async () => {
  const table = await openTable();
  for (let count = 0; count < 8; count++) {
    const place = table.discord.addChannel(table.server);
    await table.startGame({ first: undefined }, [table.south.in(place), table.north.in(place)]);
  }
  const firsts = (await table.games()).map(
    ({ seats }) => seats.south.kind === 'person' && seats.south.userId,
  );
  expect(new Set(firsts)).toEqual(new Set([table.south.id, table.north.id]));
});

it('starts from a set position, unrated, and refuses an impossible one', async () => {
  const { south, north } = await openTable();
  await expectTold(
    south,
    south.run('challenge', { position: OPENING.replace('6,2,2', '6,2,3') }),
    '65 seeds',
  );
  const challenge = await south.run('challenge', { user: north.user, first: 'me', position: WIN_IN_ONE });
  expect(challenge.content).toContain('unrated');
  expectPng(challenge);
  await north.run('accept');
  const end = await south.move('6 left');
  expect(end.content).toContain('wins!');
  expect(end.content).not.toContain('Ratings');
});

it('limits open challenges and live games', async () => {
  const { south, north, discord, server } = await openTable();
  const elsewhere = (player: typeof south) => player.in(discord.addChannel(server));
  for (let count = 0; count < MAX_OPEN_CHALLENGES; count++) await elsewhere(south).run('challenge');
  await expectTold(south, south.run('challenge'), `${MAX_OPEN_CHALLENGES} challenges open`);
  for (let count = 0; count < MAX_LIVE_GAMES; count++) await elsewhere(north).run('play', { first: 'me' });
  await expectTold(north, north.run('play'), `${MAX_LIVE_GAMES} live games`);
});
