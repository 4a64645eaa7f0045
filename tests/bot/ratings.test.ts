import { expect, it } from 'vitest';
import { isEarlyEnd } from '../../src/games/rating-changes.js';
import { LOBBY_SCOPE } from '../../src/games/venues.js';
import { SETTLING_GAMES } from '../../src/players/ratings.js';
import { DAY } from '../../src/time.js';
import { SHORT_GAME, written } from '../support/games.js';
import { expectPng, expectTold, type Player } from '../support/player.js';
import { openTable, type Table } from '../support/table.js';

/** Gives the final message. */
async function beat(table: Table, winner: Player, loser: Player, terms = {}) {
  await table.startGame(terms, [winner, loser]);
  await table.play('A6L a5R', [winner, loser]);
  await loser.click(await loser.run('resign'), 'Resign');
  return table.latest(winner.actor.channel);
}

it('changes ratings once, when both players race to end the game', async () => {
  const table = await openTable();
  const { south, north } = table;
  await table.startGame();
  await table.play('A6L a5R');
  const [one, other] = [await south.run('resign'), await north.run('resign')];
  await Promise.all([south.click(one, 'Resign'), north.click(other, 'Resign'), south.click(one, 'Resign')]);
  expect((await table.said('Ratings:')).content).toMatch(/1500 → \*\*1662\?\*\* \(\+162\)/);
  const rows = await table.db.selectFrom('ratings').selectAll().orderBy('rating').execute();
  expect(rows.map(({ rating, games }) => [Math.round(rating), games])).toEqual([
    [1338, 1],
    [1662, 1],
  ]);
});

it('rates nothing that is unrated, in a DM, against the computer or resigned before both have moved', async () => {
  const table = await openTable();
  const { south, north, discord } = table;
  const dm = discord.addFriendsDm(south.user, north.user);
  await beat(table, south, north, { rated: false });
  await beat(table, south.in(dm), north.in(dm));
  await south.run('play', { first: 'me' });
  await south.click(await south.run('resign'), 'Resign');
  await table.startGame();
  await table.play('A6L');
  await north.click(await north.run('resign'), 'Resign');
  expect((await table.games()).map(({ ending }) => ending?.ratings)).toEqual([null, null, null, null]);
  expect(await table.db.selectFrom('ratings').selectAll().execute()).toEqual([]);
});

it('pages the leaderboard, and drops the provisional mark after ten games', async () => {
  const table = await openTable();
  const { south, spectator } = table;
  for (let count = 0; count <= SETTLING_GAMES; count++)
    await beat(table, south, table.join(`Rival ${count}`));
  const first = await spectator.run('leaderboard');
  expect(first.pinged).toEqual([]);
  expect(first.content).toMatch(/1\. Amina \*\*\d+\*\* · 11 games\n2\. Rival \d+ \*\*\d+\?/);
  const second = await expectTold(spectator, spectator.click(first, 'Next ›'), /\n11\. .*\n12\. .*\n-#/);
  expect((await spectator.click(second, '‹ Previous')).content).toBe(first.content);
  expect((await spectator.run('leaderboard', { rules: 'zanzibar' })).content).toContain('No rated game');

  const games = await spectator.click(await spectator.run('profile', { user: south.user }), 'Games');
  expect(
    (await spectator.choose(await spectator.click(games, 'Next ›'), 'Export 6')).attachments,
  ).toHaveLength(1);
});

it('ranks settled ratings above provisional ones, by names that stay text, and apart from the lobby', async () => {
  const { db, discord, server, south } = await openTable();
  const row = { guild_id: server.id, rules: 'comoros', deviation: 100, volatility: 0.06 } as const;
  await db
    .insertInto('ratings')
    .values([
      { ...row, user_id: '1', name: '@everyone', rating: 1662, games: 1 },
      { ...row, user_id: '2', name: 'Leader', rating: 1590, games: 15 },
      { ...row, user_id: '3', name: 'Trailer', rating: 1410, games: SETTLING_GAMES },
      { ...row, user_id: '4', name: 'Stranger', rating: 1900, games: 12, guild_id: LOBBY_SCOPE },
    ])
    .execute();
  const board = await south.run('leaderboard');
  expect(board.content).toMatch(/Comoros\n1\. Leader .*\n2\. Trailer .*\n3\. \\@everyone \*\*1662\?.*\n-#/);
  await expectTold(south, south.choose(board, 'Games across servers'), /Comoros\n1\. Stranger \*\*1900\*\*$/);
  const alone = await south.in(discord.botDm(south.user)).run('leaderboard');
  expect(alone.content).toMatch(/across servers · Comoros\n1\. Stranger \*\*1900\*\*$/);
});

it('rates one early end a month between a pair, and says so, but still rates their real games', async () => {
  const table = await openTable();
  const { south, north, spectator, db } = table;
  const counted = async () =>
    (await db.selectFrom('ratings').select('games').where('user_id', '=', south.id).executeTakeFirstOrThrow())
      .games;
  await beat(table, south, north);
  expect((await beat(table, north, south)).content).toContain('Not rated');
  expect(await counted()).toBe(1);
  await beat(table, south, spectator);
  expect(await counted()).toBe(2);

  await table.startGame();
  await table.play(written(SHORT_GAME));
  expect(await counted()).toBe(3);
  await table.skip(31 * DAY);
  await beat(table, south, north);
  expect(await counted()).toBe(4);
});

it.each([
  ['resignation', 19, true],
  ['timeout', 2, true],
  ['agreement', 2, true],
  ['resignation', 20, false],
  ['front-row-empty', 9, false],
])('takes a %s after %i turns for an early end: %s', (reason, turns, isEarly) => {
  expect(isEarlyEnd(reason, turns)).toBe(isEarly);
});

it('shows a profile: record, chart, score against the reader, live and past games', async () => {
  const table = await openTable();
  const { south, north, spectator } = table;
  await beat(table, south, spectator);
  await beat(table, north, south);
  await table.startGame();
  await table.play('A6L a5R');
  await north.click(await north.run('resign'), 'Resign');
  const end = table.latest();
  const live = await south.run('play', { first: 'me' });

  const profile = await expectTold(
    north,
    north.run('profile', { user: south.user }),
    '**Against people:** 2 won, 0 drawn, 1 lost',
  );
  expect(profile.content).toContain('**Against you:** 1 won, 0 drawn, 1 lost');
  expect(profile.content).toMatch(/^### Amina\n/);
  expectPng(profile);
  const games = await north.click(profile, 'Games');
  expect(games.content).toMatch(new RegExp(`Live games[^]*${live.id}[^]*Past games[^]*1\\. .*${end.id}`));
  expect((await north.choose(games, 'Export 1')).attachments[0]!.bytes.toString()).toContain(
    '1. A6L* a5R 1-0',
  );
  await expectTold(north, north.choose(games, 'Review 1'), 'Review of');
});

it('lists a game in a channel hidden from the bot as a bare link, which Discord guards', async () => {
  const table = await openTable();
  const { south, north, spectator, discord, server } = table;
  const hidden = discord.addChannel(server);
  discord.faults.denyBot(hidden, ['ViewChannel']);
  const end = await beat(table, south.in(hidden), north.in(hidden));
  await table.restart();
  const gamesSeenBy = async (reader: Player) =>
    (await reader.click(await reader.run('profile', { user: south.user }), 'Games')).content;
  expect(await gamesSeenBy(spectator)).toBe(
    `**In channels that I cannot see**\n- https://discord.com/channels/${server.id}/${hidden.id}/${end.id}`,
  );
  for (const reader of [north, spectator.in(hidden)])
    expect(await gamesSeenBy(reader)).toMatch(/Past games[^]*won/);
});

it('keeps one server out of the sight of another', async () => {
  const table = await openTable();
  const { south, north, discord } = table;
  await beat(table, south, north);
  await table.startGame();
  const abroad = south.in(discord.addChannel(discord.addServer()));
  expect((await abroad.run('leaderboard')).content).toContain('No rated game');
  const profile = await expectTold(south, abroad.run('profile'), /^### Amina$/);
  await expectTold(south, abroad.click(profile, 'Games'), /^No games/);
  await expectTold(south, abroad.run('board'), 'no game going');
});

it('lists live games everywhere, and resigns one whose channel is out of reach', async () => {
  const table = await openTable();
  const { south, north, discord } = table;
  const lost = discord.addChannel(discord.addServer());
  await table.startGame({}, [south.in(lost), north.in(lost)]);
  await table.startGame();
  await table.stop();
  discord.faults.denyBot(lost, ['ViewChannel']);
  await table.start();

  const list = await expectTold(south, south.run('me games'), 'Your 2 live games');
  await south.click(await south.click(list, 'Resign 1'), 'Resign');
  expect((await table.games()).map(({ ending }) => ending?.reason)).toEqual(['resignation', undefined]);
  await expect
    .poll(async () => (await north.run('me games')).content)
    .toMatch(/could not tell you[^]*won \(resignation\)/);
  expect((await north.run('me games')).content).not.toContain('could not tell you');
});
