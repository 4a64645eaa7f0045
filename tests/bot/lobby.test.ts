import fc from 'fast-check';
import { expect, it } from 'vitest';
import { deadlineOn, movesOn } from '../../harness/screen.js';
import { PACE_IDS } from '../../src/games/paces.js';
import { publicBoardOf } from '../../src/games/screens.js';
import { newCode, readCode, writeCode } from '../../src/lobby/codes.js';
import { SIDES, writeMove } from '../../src/rules/index.js';
import { buttonsOf, type Channel, type Message } from '../../src/stand-in/index.js';
import { TABLES } from '../../src/store/copy.js';
import { outboxRow } from '../../src/store/outbox.js';
import { DAY, HOUR, MINUTE } from '../../src/time.js';
import { SHORT_GAME } from '../support/games.js';
import { expectPng, expectTold, labelsOf, type Player } from '../support/player.js';
import { openTable, type Table } from '../support/table.js';

/** Amina is in the table's server, and Djamila, who reads French, in another. */
async function twoServers(options?: Parameters<typeof openTable>[0]) {
  const table = await openTable(options);
  const { discord } = table;
  const abroad = discord.addChannel(discord.addServer({ name: 'Club de Mamoudzou' }), 'salon-secret');
  const stranger = table
    .join('Djamila', { locale: 'fr', username: 'djamila976', nickname: 'Dja de Mamoudzou' })
    .in(abroad);
  return { ...table, abroad, here: table.south, there: stranger };
}

/** Runs the command, and gives consent if that is asked for. */
async function find(player: Player, options = {}) {
  const answer = await player.run('find', options);
  return /all right\?|D’accord/.test(answer.content) ? player.click(answer, buttonsOf(answer)[0]!) : answer;
}

/** The board that a player has now, in their channel. */
const boardOf = (table: Table, { actor }: Player) =>
  table.publicMessages(actor.channel).findLast(({ attachments }) => attachments.length > 0)!;

/** A game across the servers. `players` are South and North. */
async function gameAt(pace: string, options?: Parameters<typeof openTable>[0]) {
  const table = await twoServers(options);
  await find(table.here, { pace });
  await find(table.there, { pace });
  const { seats } = await table.game();
  const players = SIDES.map((side) => [table.here, table.there].find(({ id }) => id === seats[side].userId)!);
  for (const player of players) await expect.poll(() => boardOf(table, player)).toBeDefined();
  await expect.poll(async () => (await table.game()).clock.state).toBe('running');
  return { ...table, players, channelOf: ({ actor }: Player) => actor.channel };
}

const searches = ({ db }: Table) => db.selectFrom('searches').selectAll().orderBy('created_at').execute();

async function resign(player: Player) {
  const prompt = await player.run('resign');
  await player.click(prompt, buttonsOf(prompt)[0]!);
}

it('asks before the first search, says that nobody is there, and shows the wait to someone on other terms', async () => {
  const table = await twoServers();
  const { here, there } = table;
  const consent = await expectTold(here, here.run('find', { pace: '1d' }), /\*\*Amina\*\*.*\*\*1500\?\*\*/);
  expect(await searches(table)).toEqual([]);
  const waiting = await expectTold(here, here.click(consent, 'Yes, go on'), 'Nobody else is waiting');
  expect(labelsOf(waiting)).toEqual(['The computer, meanwhile', 'Invite a friend', 'Cancel']);

  const others = await find(there, { pace: '3d', rules: 'mayotte' });
  expect(labelsOf(others)[0]).toBe('1 jour par coup · Comores (1)');
  await table.discord.waitFor(
    (status) => status.id === waiting.id && /Mayotte \(1\)/.test(labelsOf(status)[0]!),
  );
  await expectTold(here, here.run('find'), '1 day a turn');
  // A double tap asks for one game.
  await Promise.all([there.click(others, /1 jour/), there.click(others, /1 jour/)]);
  await there.run('find', { pace: '1d' });
  expect(await table.games()).toMatchObject([{ pace: '1d', rated: true }]);
  expect((await searches(table)).map(({ state }) => state)).toEqual(['begun', 'cancelled', 'begun']);
  await table.said(here.mention);
});

it('plays a whole game, a board in each server, and nothing crosses but the name and the rating', async () => {
  const seen: Message[] = [];
  const prepare = ({ discord }: Table) =>
    discord.events.on('message', (each) => seen.push(each)).on('edit', (each) => seen.push(each));
  const table = await gameAt('3d', { prepare });
  const { here, there, players, abroad, channel } = table;
  await players[0]!.move('6L');
  await players[0]!.run('takeback');
  await players[1]!.run('accept');
  await players[1]!.run('draw');
  await players[0]!.run('decline');
  for (const [index, turn] of SHORT_GAME.turns.entries()) {
    const player = players[index % 2]!;
    const board = boardOf(table, player);
    expect(board.pinged.length > 0 || index === 0).toBe(true);
    expect(board.content).toContain(player === here ? 'Your turn' : 'À vous');
    const facing = /(South|North|Sud|Nord)\s?: (front|rangée)/.exec(
      boardOf(table, players[1]!).attachments[0]!.description!,
    )![1];
    expect(facing).toMatch(/^Nor/);
    await player.move(writeMove(turn));
  }
  for (const player of players) {
    expect(boardOf(table, player).content).toMatch(/1500 → \*\*1662\?/);
    for (const command of ['export', 'me games', 'me data', 'profile', 'leaderboard', 'replay', 'board'])
      await player.run(command);
    await player.actor.click(boardOf(table, player), buttonsOf(boardOf(table, player))[1]!);
    await table.discord.waitFor(
      ({ privateTo, content }) => privateTo === player.id && /Amina – Djamila|Djamila – Amina/.test(content),
    );
    await player.click(boardOf(table, player), /Rematch|Revanche/);
  }
  expect((await table.games()).map(({ seats }) => seats.south.userId)).toEqual(players.map(({ id }) => id));

  const textIn = ({ id }: Channel) =>
    seen
      .filter(({ channelId }) => channelId === id)
      .map((message) =>
        JSON.stringify({
          ...message,
          attachments: message.attachments.map((file) => ({ ...file, bytes: file.bytes.toString('latin1') })),
        }),
      )
      .join('\n');
  for (const [own, other, stranger] of [
    [channel, abroad, there],
    [abroad, channel, here],
  ] as const) {
    expect(textIn(own)).toContain(stranger.name);
    for (const secret of [stranger.id, other.id, other.server!.id, `"${stranger.user.username}"`])
      expect(textIn(own)).not.toContain(secret);
  }
  expect(textIn(channel)).not.toMatch(/Mamoudzou|salon-secret|djamila976/);
  const scopes = await table.db.selectFrom('ratings').select('guild_id').execute();
  expect(scopes).toEqual([{ guild_id: 'lobby' }, { guild_id: 'lobby' }]);
});

it('shows a game across servers and its rating in a profile, to that player alone', async () => {
  const table = await gameAt('3d');
  const { here, there, north, players } = table;
  for (const [index, turn] of ['6L', '5R'].entries()) {
    await expect.poll(async () => (await table.game()).clock.state).toBe('running');
    await players[index]!.move(turn);
  }
  await resign(there);
  const own = await expectTold(here, here.run('profile'), 'Across servers, Comoros:** 1662?');
  await expectTold(here, here.click(own, 'Games'), 'Djamila');
  const other = await north.run('profile', { user: here.user });
  expect(other.content).not.toContain('1662');
  await expectTold(north, north.click(other, 'Games'), 'No games');
});

it('shows a name that is an invitation to a server as text', async () => {
  const { join } = await openTable();
  const named = join('discord.gg/club');
  await expectTold(named, named.run('find'), 'discord.gg\\/club');
});

it('edits both boards in place in a live game', async () => {
  const table = await gameAt('3+2');
  const { players } = table;
  for (const [index, move] of ['A6L', 'a5R', 'A3L'].entries())
    await players[index % 2]!.press(boardOf(table, players[index % 2]!), move);
  expect(players.map((player) => table.publicMessages(table.channelOf(player)).length)).toEqual([1, 1]);
  expect((await table.game()).clock.state).toBe('running');
  await table.skip(2.1 * MINUTE);
  await table.said(players[1]!.mention, table.channelOf(players[1]!));
  await table.skip(MINUTE);
  for (const player of players)
    await table.said(/ran out of time|dépassé son temps/, table.channelOf(player));
});

it('pairs the nearest in rating', async () => {
  const table = await twoServers();
  const { here, there, north, spectator, db } = table;
  // On equal terms they would pair with one another.
  for (const [index, player] of [north, spectator, there].entries())
    await find(player, { pace: PACE_IDS[index] });
  for (const [player, rating] of [
    [north, 1700],
    [spectator, 1380],
    [there, 1200],
  ] as const)
    await db.updateTable('searches').set({ pace: '1d', rating }).where('user_id', '=', player.id).execute();
  await find(here, { pace: '1d' });
  expect(
    Object.values((await table.game()).seats)
      .map(({ name }) => name)
      .sort(),
  ).toEqual(['Amina', 'Chamsia']);
});

it.each([
  ['3+2', 10 * MINUTE],
  ['3d', 3 * DAY],
])('lets a search at %s wait its time, and no longer', async (pace, life) => {
  const table = await twoServers();
  const status = await find(table.here, { pace });
  await table.skip(life - 10_000);
  expect(await searches(table)).toMatchObject([{ state: 'waiting' }]);
  await table.skip(20_000);
  await find(table.there, { pace });
  expect([await table.games(), table.publicMessages()]).toEqual([[], []]);
  if (life < HOUR)
    await table.discord.waitFor(({ id, content }) => id === status.id && content.includes('Nobody came'));
});

it('has whoever has not just acted confirm a live game; if they do not, the other keeps their place', async () => {
  const table = await twoServers();
  const { here, there, north } = table;
  await find(here, { pace: '3+2' });
  await table.skip(2 * MINUTE);
  await expectTold(there, find(there, { pace: '3+2' }), 'adversaire confirme');
  const call = await table.said('Are you still there');
  expect(call.pinged).toEqual([here.id]);
  await expectTold(north, north.click(call, 'Begin'), 'someone else');
  await table.skip(1.1 * MINUTE);
  await table.said('Amina did not confirm');
  expect((await searches(table)).map(({ state }) => state)).toEqual(['missed', 'waiting']);

  await find(north, { pace: '3+2' });
  await there.click(await table.said('toujours là', table.abroad), 'Commencer');
  expectPng(table.latest(table.abroad));
  await expect.poll(() => boardOf(table, north)).toBeDefined();
});

it('pauses someone who leaves three searches unconfirmed or games unplayed', async () => {
  const table = await twoServers();
  const { here, there } = table;
  for (let missed = 0; missed < 2; missed++) {
    await find(here, { pace: '30s' });
    await table.skip(2 * MINUTE);
    await find(there, { pace: '30s' });
    await expect.poll(() => table.latest()?.content).toContain('still there');
    await expect.poll(() => table.bot.services.outbox.load()).toBe(0);
    await table.skip(1.1 * MINUTE);
    await there.click(await there.run('find', { pace: '30s' }), 'Annuler');
  }
  await find(there, { pace: '1d' });
  await find(here, { pace: '1d' });
  await resign(here);
  await expectTold(here, find(here), 'waited for you in vain');
  await table.skip(DAY);
  await expectTold(here, find(here), 'Looking for an opponent');
});

async function codeOf(player: Player, rules: string, pace = /1 day/) {
  const paces = await player.click(await find(player, { rules }), 'Invite a friend');
  return /code:(\S+)`/.exec((await player.choose(paces, pace)).content)![1]!;
}

it('takes a code once, from anywhere, however it is typed, and limits wrong tries', async () => {
  const table = await twoServers();
  const { here, there, north } = table;
  const code = await codeOf(here, 'comoros');
  await expectTold(here, find(here, { code }), 'your own code');
  const inDm = there.in(table.discord.botDm(there.user));
  await find(inDm, { code: ` ${code.toLowerCase().replace('-', ' - ')} ` });
  expectPng(boardOf(table, inDm));
  expectPng(await find(inDm, { code }));
  await expectTold(north, find(north, { code: 'hello' }), 'eight letters');
  for (let tries = 0; tries < 5; tries++) await expectTold(north, find(north, { code }), 'No invitation');
  const fresh = await codeOf(table.spectator, 'mayotte');
  await expectTold(north, find(north, { code: fresh }), 'too many wrong codes');
  await table.skip(3 * DAY);
  await expectTold(north, find(north, { code: fresh }), 'No invitation');
});

it('reads a code back through any case and stray spaces', () => {
  fc.assert(
    fc.property(
      fc.array(fc.tuple(fc.boolean(), fc.constantFrom('', ' ', '\u00a0', '\n', '`')), {
        minLength: 9,
        maxLength: 9,
      }),
      (slips) => {
        const code = newCode();
        const typed = [...writeCode(code)]
          .map((letter, index) => (slips[index]![0] ? letter.toLowerCase() : letter) + slips[index]![1])
          .join('');
        expect([readCode(typed), readCode(`/mraha find code: ${typed}`), readCode(`${typed}A`)]).toEqual([
          code,
          code,
          undefined,
        ]);
      },
    ),
    { seed: 1 },
  );
});

it('never pairs with a blocked opponent again, and tells them nothing', async () => {
  const table = await gameAt('1d');
  const { here, there, abroad } = table;
  await resign(there);
  const count = abroad.messages.size;
  await expectTold(
    here,
    here.use(await table.said('resigned'), 'Never this opponent again'),
    'not be paired with Djamila',
  );
  expect(abroad.messages.size).toBe(count);
  await expectTold(there, there.click(boardOf(table, there), 'Revanche'), 'confirme');
  await here.run('accept');
  await find(here, { pace: '1d' });
  await expectTold(there, find(there, { pace: '1d' }), 'Personne d’autre');
  await table.tick();
  expect([(await table.games()).length, table.latest().content.includes('rematch')]).toEqual([1, false]);
});

it('asks a stranger for a rematch once, and takes a typed answer to it before an open challenge', async () => {
  const table = await gameAt('1d');
  const { here, there, spectator } = table;
  await resign(there);
  const results = await Promise.all([table.said('resigned'), table.said('abandonne', table.abroad)]);
  await here.click(results[0], 'Rematch');
  await table.said('demande une revanche', table.abroad);
  await there.run('decline');
  await expectTold(here, here.click(results[0], 'Rematch'), 'already asked');

  await spectator.run('challenge');
  await there.click(results[1], 'Revanche');
  await table.said('wants a rematch');
  await here.run('accept');
  const [first, second] = await table.games();
  expect(second!.rematchOf).toBe(first!.id);
});

it('refuses where a manager has turned it off, and a slow search where the player could not be called', async () => {
  const table = await twoServers();
  const { here, there, north, discord } = table;
  await find(here, { pace: '1d' });
  await table.join('Manager', { permissions: ['ManageGuild'] }).run('mraha-admin defaults', { lobby: false });
  await expectTold(north, north.run('find'), 'turned off');
  await expectTold(there, find(there, { pace: '1d' }), 'Personne d’autre');
  discord.faults.denyBot(table.abroad, ['SendMessages']);
  await expectTold(there, find(there, { pace: '3d' }), 'pas le droit d’écrire');
  const status = await expectTold(there, find(there, { pace: '5+3' }), 'gardez un œil');

  await table.skip(2 * MINUTE);
  await find(north.in(discord.botDm(north.user)), { pace: '5+3' });
  await there.click(
    await discord.waitFor(({ id, content }) => id === status.id && /toujours là/.test(content)),
    'Commencer',
  );
  expect(table.publicMessages(table.abroad).map(({ attachments }) => attachments.length)).toEqual([1]);
});

it('cancels the searches of a server that removed the bot while it was away', async () => {
  const table = await twoServers();
  await find(table.there, { pace: '1d' });
  await table.stop();
  table.discord.faults.setServer(table.abroad.server!, 'removed');
  await table.start();
  await expect.poll(() => searches(table)).toMatchObject([{ state: 'cancelled' }]);
});

it('gives a player a thread if their channel is busy', async () => {
  const table = await twoServers();
  const { here, there, north, spectator, discord } = table;
  await table.startGame({}, [north, spectator]);
  await find(there, { pace: '1d' });
  await find(here, { pace: '1d' });
  await expect.poll(() => discord.threads(table.channel)).toHaveLength(1);
  const [thread] = discord.threads(table.channel);
  await table.said('Djamila', thread);
  await expect.poll(() => [...thread!.members].filter((id) => id !== discord.bot.id)).toEqual([here.id]);
  expect(discord.threads(table.abroad)).toEqual([]);

  await there.click(await there.run('me forget'), /effacer/i);
  await expect.poll(() => discord.channel(thread!.id)!.name).toBe('Mraha');
  const stored = await Promise.all(TABLES.map((name) => table.db.selectFrom(name).selectAll().execute()));
  expect(JSON.stringify(stored)).not.toMatch(new RegExp(`${there.id}|Djamila`));
});

it('takes a game out of its thread, and leaves no name on the thread', async () => {
  const table = await twoServers();
  const { here, there, discord, channel } = table;
  await here.run('play');
  await find(there, { pace: '1d' });
  await find(here, { pace: '1d' });
  await expect.poll(() => discord.threads(channel)).toHaveLength(1);
  await table.said('Djamila', discord.threads(channel)[0]);
  const inDm = here.in(discord.botDm(here.user));
  await inDm.click(await inDm.run('me games'), 'Play game 2 here');
  expectPng(boardOf(table, inDm));
  await expect.poll(() => discord.threads(channel).map(({ name }) => name)).toEqual(['Mraha']);
});

it('stops the clock of a player whose place is lost, until they take the game up elsewhere', async () => {
  const table = await gameAt('2m');
  const [south, north] = table.players as [Player, Player];
  await south.move('6L');
  table.discord.faults.deleteChannel(table.channelOf(north));
  await table.said(/cannot reach|n’arrive pas à joindre/, table.channelOf(south));
  await table.skip(9 * MINUTE);

  const inDm = north.in(table.discord.botDm(north.user));
  const board = await inDm.click(await inDm.run('me games'), /here|ici/);
  expect(Math.round((deadlineOn(board)! - board.createdAt) / MINUTE)).toBe(5);
  await expect.poll(() => boardOf(table, south).content).toMatch(/to move|C’est à/);
  await inDm.move('5R');
  await south.move('3L');
  await table.said(/takes|prend/, inDm.actor.channel);

  table.discord.faults.deleteChannel(table.channelOf(south));
  await inDm.move('a8R=');
  await table.said(/cannot reach|n’arrive pas à joindre/, inDm.actor.channel);
  await expectTold(inDm, inDm.run('me games'), /unless taken up|pas reprise ailleurs/);
  await table.skip(11 * MINUTE);
  await table.said(/unrated:\*\* I could not reach|annulée, non.*pas pu joindre/, inDm.actor.channel);
});

it('runs no clock on a board in a server that has removed the bot, though a token could still edit it', async () => {
  const table = await gameAt('30s');
  const [south, north] = table.players as [Player, Player];
  await south.move('6L');
  await north.move('5R');
  table.discord.faults.setServer(table.channelOf(north).server!, 'removed');
  await expect
    .poll(async () => (await outboxRow(table.db, publicBoardOf(await table.game(), 'north')))?.message_id)
    .toBeNull();
  await south.move('3L');
  await table.said(/cannot reach|n’arrive pas à joindre/, table.channelOf(south));
  await table.skip(2 * MINUTE);
  expect(await table.game()).toMatchObject({ ending: null, clock: { why: 'unreachable' } });
});

it("keeps a clock waiting while its player's shard is down, and each process to its own places", async () => {
  const table = await gameAt('30s', { shards: 2 });
  const [south, north] = table.players as [Player, Player];
  const shardOf = (player: Player) => ({ shards: { count: 2, ids: [player === table.here ? 0 : 1] } });
  await south.move('6L');
  await north.move('5R');
  await table.stop();
  await table.start(shardOf(south));
  const before = boardOf(table, north);
  await south.move('3L');
  await table.skip(HOUR);
  expect([(await table.game()).ending, boardOf(table, north)]).toEqual([null, before]);

  await table.start(shardOf(north));
  await expect.poll(() => movesOn(boardOf(table, north))).toContain('a8R');
  await expect.poll(async () => (await table.game()).clock.state).toBe('running');
});

it('gives back the time that a shard was down to a player who takes the game up on another', async () => {
  const table = await gameAt('30s', { shards: 2 });
  const { here, there, players, discord } = table;
  for (const [index, move] of ['6L', '5R', '3L'].slice(0, players[0] === there ? 2 : 3).entries())
    await players[index % 2]!.move(move);
  await here.run('draw');
  await table.said('propose la nulle', table.abroad);
  await table.stop();
  await table.start({ shards: { count: 2, ids: [0] } });
  await table.skip(5 * MINUTE);

  const inDm = there.in(discord.botDm(there.user));
  await inDm.click(await inDm.run('me games'), /ici/);
  await table.tick();
  expect(await table.game()).toMatchObject({ ending: null, clock: { state: 'running' } });
  await table.said('propose la nulle', inDm.actor.channel);
});

it('takes each search once when many arrive together on two processes', async () => {
  const table = await twoServers({ shards: 2, keepFiles: false, deadlineMs: 60_000 });
  await table.stop();
  for (const id of [0, 1]) await table.start({ shards: { count: 2, ids: [id] } });
  const crowd = Array.from({ length: 21 }, (_, index) =>
    table
      .join(`Player ${index}`)
      .in(table.discord.addChannel(index % 2 ? table.server : table.abroad.server!)),
  );
  const prompts = await Promise.all(crowd.map((player) => player.run('find', { pace: '1d' })));
  await Promise.all(crowd.map((player, index) => player.click(prompts[index]!, 'Yes, go on')));
  await expect.poll(table.games).toHaveLength(10);
  const seated = (await table.games()).flatMap(({ seats }) => SIDES.map((side) => seats[side].userId));
  expect([
    new Set(seated).size,
    (await searches(table)).filter(({ state }) => state === 'waiting').length,
  ]).toEqual([20, 1]);
});
