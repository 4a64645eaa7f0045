import { describe, expect, it } from 'vitest';
import { listRecords } from '../../src/rules/index.js';
import { buttonsOf } from '../../src/stand-in/index.js';
import { copyDatabase, TABLES } from '../../src/store/copy.js';
import { openDatabase } from '../../src/store/database.js';
import { DAY, HOUR, MINUTE } from '../../src/time.js';
import { inTurn } from '../../src/tournaments/change.js';
import { findDamagedTournaments, tournamentById } from '../../src/tournaments/queries.js';
import { expectPng, expectTold, labelsOf } from '../support/player.js';
import { scratchDatabase } from '../support/scratch.js';
import { openTable } from '../support/table.js';
import { openTournament } from '../support/tournaments.js';

const KNOCKOUT = { format: 'knockout', pace: '10m' };
const LEAGUE = { format: 'league', pace: '10m' };

describe('entering', () => {
  it('is by the card, until a start that was typed in the time of the Comoros', async () => {
    const table = await openTable({ startAt: Date.parse('2027-02-10T10:00+03:00') });
    const { south, north, spectator } = table;
    await expectTold(south, south.run('tournament join'), 'no tournament in this channel');
    await expectTold(
      south,
      south.run('tournament create', { start: '@everyone' }),
      'cannot read a start in `@everyone`',
    );
    await expectTold(
      south,
      south.run('tournament create', { start: 'today 9am' }),
      'passed: I read it as Wednesday, February 10 at 09:00 (UTC+3)',
    );
    const card = await south.run('tournament create', {
      name: '@everyone [a](http://b.c)',
      start: 'samedi 15h',
    });
    expect(card.content).toContain('\\@everyone \\[a\\](http\\:\\/\\/b.c)\nCup · best of 3 · 30 seconds');
    expect(card.content).toContain(`<t:${Date.parse('2027-02-13T15:00+03:00') / 1000}:F>`);
    expect(card.content).toMatch(/UTC\+3[^]*Nobody has joined/);
    await expectTold(north, north.run('tournament create'), 'already has a tournament');

    for (const player of [north, spectator, south]) await player.click(card, 'Join');
    await expectTold(north, north.click(card, 'Join'), 'already joined');
    expect((await south.click(card, 'Leave')).content).toContain('**2 players:** Bakari, Chamsia');
    await expectTold(north, north.run('tournament start'), 'Only the organiser');
    await table.skip(3 * DAY);
    expect(await table.games()).toEqual([]);

    await table.skip(5 * HOUR);
    const board = await table.discord.waitFor(({ content }) => content.includes('Final, game 1 of 3'));
    expect(board).toMatchObject({ silent: false, pinged: expect.arrayContaining([north.id, spectator.id]) });
    expect(table.discord.channel(board.channelId)!.name).toMatch(
      /^Final · (Bakari – Chamsia|Chamsia – Bakari)$/,
    );
    await expectTold(south, south.click(card, 'Join'), 'already started');
  });

  it('ends in a cancellation if too few have joined by the start', async () => {
    const table = await openTournament(1, { start: '45m' });
    await expectTold(table.organiser, table.organiser.run('tournament start'), 'at least two');
    await table.skip(46 * MINUTE);
    await table.settle();
    expect(table.latest().content).toContain('fewer than two');
    expect(labelsOf(table.card())).toEqual([]);
    expect((await table.north.run('tournament create')).privateTo).toBeUndefined();
  });

  it('takes 64 who press Join at once, on its one card', async () => {
    const table = await openTournament(1, LEAGUE);
    const crowd = Array.from({ length: 63 }, (_, index) => table.join(`Joiner ${index}`));
    await Promise.all(crowd.map(({ actor }) => actor.click(table.card(), 'Join')));
    await expect.poll(() => table.outcomes).toHaveLength(65);
    await table.settle();
    expect(table.publicMessages().map(({ content }) => content)).toEqual([
      expect.stringContaining('**64 players:**'),
    ]);
  });

  it('keeps its one card when a Join is slow enough to be told to wait', async () => {
    const table = await openTournament(1, LEAGUE);
    const { id } = await table.db.selectFrom('tournaments').select('id').executeTakeFirstOrThrow();
    const toldToWait = table.discord.waitFor(({ privateTo }) => privateTo === table.north.id);
    await Promise.all([inTurn(id, () => toldToWait), table.north.actor.click(table.card(), 'Join')]);
    await expect.poll(() => table.card().content).toContain('Bakari');
    await table.settle();
    expect([table.publicMessages().length, labelsOf(table.card())]).toEqual([
      1,
      ['Join', 'Leave', 'Organise'],
    ]);
  });

  it('is said to have ended, if the bot is removed and invited again', async () => {
    const table = await openTournament(2, KNOCKOUT);
    await table.begin();
    table.discord.faults.expireTokens();
    table.discord.faults.setServer(table.server, 'removed');
    await expect.poll(table.liveGames).toEqual([]);
    await table.settle();
    table.discord.faults.setServer(table.server, 'joined');
    await expect
      .poll(() =>
        table
          .publicMessages()
          .slice(1)
          .map(({ content }) => content)
          .join(),
      )
      .toContain('“Cup” is cancelled');
    await expect.poll(() => table.card().content).toContain('“Cup” is cancelled');
  });

  it.each(['channel', 'server'])('ends if the %s is lost while the bot is down', async (lost) => {
    const table = await openTournament(1, { start: '45m' });
    await table.settle();
    await table.stop();
    if (lost === 'channel') table.discord.faults.deleteChannel(table.channel);
    else table.discord.faults.setServer(table.server, 'removed');
    await table.start();
    await expect
      .poll(() => table.db.selectFrom('tournaments').select('cancellation').execute())
      .toEqual([{ cancellation: 'channel-gone' }]);
  });
});

describe('creating', () => {
  it.each(['ViewChannel', 'SendMessages'] as const)('is refused where the bot lacks %s', async (right) => {
    const { discord, channel, south } = await openTable();
    discord.faults.denyBot(channel, [right]);
    await expectTold(south, south.run('tournament create'), 'View Channel and Send Messages');
  });

  it('is refused in the thread of a match', async () => {
    const table = await openTournament(2, KNOCKOUT);
    const [player] = table.seated((await table.begin())[0]!);
    await expectTold(player, player.run('tournament create'), 'belongs to a match');
  });

  it('can be put right by edit until the start, which waits for the organiser if the bot was down', async () => {
    const table = await openTournament(3, { start: '45m' });
    const { organiser, north } = table;
    await expectTold(north, north.run('tournament edit', { name: 'Mine' }), 'Only the organiser');
    await expectTold(organiser, organiser.run('tournament edit', { rounds: 2 }), 'Only a Swiss');
    await organiser.run('tournament edit', {
      name: 'Open',
      format: 'swiss',
      rounds: 2,
      games: 1,
      start: '2h',
    });
    await table.skip(HOUR);
    await table.settle();
    expect(table.card().content).toMatch(/Open\nSwiss · 2 rounds · one game[^]*3 players/);

    await table.restart(HOUR + 10 * MINUTE);
    const notice = await table.said('I was offline');
    expect([notice.pinged, await table.games()]).toEqual([[organiser.id], []]);
    await organiser.click(await organiser.click(notice, 'Organise'), 'Start');
    expect((await table.said('Bye, worth 1 point')).pinged).toHaveLength(1);
    await expectTold(organiser, organiser.run('tournament edit', { name: 'Late' }), 'already started');
  });
});

describe('a match', () => {
  it('changes sides in one thread, stops once decided, and leaves a podium, a title and an export', async () => {
    const table = await openTournament(2, { ...KNOCKOUT, games: 3 });
    const [first] = await table.begin();
    const thread = table.placeOf(first!);
    const [winner, loser] = table.seated(first!);
    expect(table.card().content).toContain(`<#${thread.id}>`);
    await table.lose(first!, loser);

    const [second] = await table.liveGames();
    expect(table.latest(thread).content).toContain(
      `game 2 of 3 · ${loser.mention} **0–1** ${winner.mention}`,
    );
    await expectTold(
      loser,
      loser.run('tournament standings'),
      `Final, against ${winner.user.name} · <#${thread.id}>`,
    );
    await expectTold(loser, loser.run('takeback'), 'no takebacks');
    await table.lose(second!, loser);

    expect(table.latest(thread).content).toContain(`${winner.name} wins the match`);
    expect(labelsOf(table.latest(thread))).not.toContain('Rematch');
    expect(await table.games()).toHaveLength(2);
    expect(table.latest().content).toContain(`${winner.mention} wins the tournament!**\n🥈 ${loser.mention}`);
    expectPng(table.latest());
    expect(table.card().attachments[0]!.description).toBe(
      `Final\n${winner.user.name} 2 – ${loser.user.name} 0`,
    );
    await expectTold(winner, winner.run('profile'), '**Titles:** 🥇 Cup');

    const [games, csv] = (await winner.run('tournament export')).attachments.map(({ bytes }) =>
      bytes.toString(),
    );
    expect(games!.match(/\[Event "Cup"\]/g)).toHaveLength(2);
    expect(listRecords(games!)).toMatchObject({ ok: true, value: { length: 2 } });
    expect(csv).toMatch(new RegExp(`^rank,player,points,.*\r\n1,${winner.user.username},1,`));

    await table.stop();
    const copy = await openDatabase(await scratchDatabase());
    expect((await copyDatabase(table.db, copy).finally(() => copy.destroy())).get('tournament_games')).toBe(
      2,
    );
  });

  it('gives a yellow card for a first overrun, the game for a second, and the match for a no-show', async () => {
    const table = await openTournament(2, { format: 'knockout', games: 3, pace: '30s' });
    const [game] = await table.begin();
    const thread = table.placeOf(game!);
    const [slow, other] = table.seated(game!);
    await table.play('A6L a5R', [slow, other]);
    await table.skip(31_000);
    expect(await table.said('Yellow card', thread)).toMatchObject({ pinged: [slow.id], silent: false });
    await table.settle();
    await table.skip(25_000);
    expect((await table.game()).ending).toBeNull();
    await table.skip(6000);
    await table.said('ran out of time', thread);
    await table.settle();

    await table.skip(5 * MINUTE + 1000);
    await table.said(`${slow.mention} wins the match** by forfeit`, thread);
    await table.said(`${slow.mention} wins the tournament`);
    expect((await table.games()).map(({ ending }) => ending!.ratings !== null)).toEqual([true, false]);
  });

  it('seeds by rating, and waits for a fast game that a player has elsewhere', async () => {
    const table = await openTournament(3, KNOCKOUT);
    const [one, two, three] = table.players;
    await table.startGame({ thread: false }, [three!, one!]);
    await table.play('A6L a5R', [three!, one!]);
    await table.confirm(one!, 'resign');
    await table.startGame({ pace: '10m', thread: false }, [two!, table.spectator]);
    expect(await table.begin()).toHaveLength(1);
    expect(table.card().content).toContain('Waiting for Player 2 to finish another game');

    await table.confirm(two!, 'resign');
    await table.skip(5000);
    await table.settle();
    expect(table.seated((await table.liveGames())[0]!).map(({ id }) => id)).toEqual([two!.id, one!.id]);
    await expectTold(
      three!,
      three!.run('tournament standings'),
      'Final, against a player still to be decided',
    );
  });

  it('does not wait for a game elsewhere whose clock has been stopped for long', async () => {
    const table = await openTournament(2, KNOCKOUT);
    const thread = table.discord.addThread(table.channel);
    const players = [table.organiser.in(thread), table.spectator.in(thread)];
    await table.startGame({ pace: '10m' }, players);
    table.discord.faults.setThread(thread, 'locked');
    await table.organiser.move('A6L');
    expect(await table.begin()).toHaveLength(1);
    expect(table.card().content).toContain('Waiting for Player 1');

    await table.skip(3 * MINUTE);
    await table.settle();
    expect((await table.liveGames()).map(({ clock }) => clock.state)).toEqual(['stopped', 'running']);
  });

  it('is played in the channel, and said to be, where the bot may not open threads', async () => {
    const given = await openTable();
    given.discord.faults.denyBot(given.channel, ['CreatePublicThreads', 'AttachFiles']);
    const table = await openTournament(4, LEAGUE, given);
    expect(table.card().content).toContain('played in this channel');
    expect(
      table.organiser.actor
        .messages()
        .map(({ content }) => content)
        .join(),
    ).toContain('Create Public Threads');
    expect((await table.begin()).map(table.placeOf)).toEqual([table.channel, table.channel]);
    await expectTold(
      table.organiser,
      table.organiser.run('tournament standings'),
      /```\nLeague\n1\. Player \d: 0/,
    );
  });

  it('waits for its thread, holding up nothing else, when the server has opened too many', async () => {
    const given = await openTable({ rateLimits: { threads: { requests: 1, perMs: 300_000 } } });
    const table = await openTournament(4, LEAGUE, given);
    await table.organiser.run('tournament start');
    await table.discord.waitFor(({ content }) => content.includes('League ·') && content.includes('0–0'));
    for (let tries = 0; tries < 3; tries++) {
      await table.skip(10_000);
      await expect.poll(table.bot.services.outbox.load).toBe(0);
    }
    const games = (await table.games()).map(({ thread, clock }) => `${thread} ${clock.state === 'running'}`);
    expect(games.sort()).toEqual(['opened true', 'wanted false']);
    // discord.js forgets what a route's first answer told it, when it learns that route's bucket.
    expect(table.discord.refusals.length).toBeLessThanOrEqual(1);
  });

  it('opens no thread after a cancel, and runs no clock while its thread is awaited', async () => {
    const given = await openTable({ rateLimits: { threads: { requests: 1, perMs: 300_000 } } });
    const table = await openTournament(4, LEAGUE, given);
    await table.organiser.run('tournament start');
    await table.discord.waitFor(({ content }) => content.includes('League ·') && content.includes('0–0'));
    const awaited = async () => (await table.games()).find(({ thread }) => thread === 'wanted')!;
    await table.seated(await awaited())[0].run('board');
    expect((await awaited()).clock.state).toBe('stopped');
    await table.confirm(table.organiser, 'tournament cancel');
    await table.skip(10 * MINUTE);
    await table.settle();
    expect(table.discord.threads(table.channel)).toHaveLength(1);
  });

  it('goes on in the channel if its thread is locked', async () => {
    const table = await openTournament(2, { ...KNOCKOUT, games: 3 });
    const [first] = await table.begin();
    await table.lose(first!, table.seated(first!)[0]);
    const [south, north] = table.seated((await table.liveGames())[0]!).map((each) => each.in(table.channel));
    table.discord.faults.setThread(table.placeOf(first!), 'locked');
    await south!.move('A6L');
    await table.settle();
    const [moved] = await table.liveGames();
    expect([moved!.place.channelId, moved!.clock.state]).toEqual([table.channel.id, 'running']);
    expect(table.boardOf(moved!).pinged).toEqual([north!.id]);
  });

  it('shows its score the right way round after a call-off has swapped the names of its thread', async () => {
    const table = await openTournament(2, { ...KNOCKOUT, games: 3 });
    const manager = table.join('Manager', { permissions: ['ManageGuild'] });
    const [first] = await table.begin();
    const [winner, loser] = table.seated(first!);
    await table.lose(first!, loser);
    await manager.run('mraha-admin call-off', { user: winner.user });
    await table.settle();
    expect(table.card().content).toContain(`${winner.user.name} **1–0** ${loser.user.name}`);
  });

  it('is read together with the start that began it, however the two race', async () => {
    const table = await openTournament(4, LEAGUE);
    const { id } = await table.db.selectFrom('tournaments').select('id').executeTakeFirstOrThrow();
    const db = await openDatabase(table.url);
    let starting: Promise<unknown> | undefined;
    const overtaken = db.withPlugin({
      transformQuery: ({ node }) => node,
      transformResult: ({ result }) => (starting ??= table.begin()).then(() => result),
    });
    const { phase, games } = (await tournamentById(overtaken, id).finally(() => db.destroy()))!;
    expect([phase, games.length]).toEqual(['playing', 2]);
  });

  it('is played again in a new thread if its own is deleted, or a manager calls it off', async () => {
    const table = await openTournament(2, KNOCKOUT);
    const manager = table.join('Manager', { permissions: ['ManageGuild'] });
    const [game] = await table.begin();
    table.discord.faults.deleteMessage(table.card());
    table.discord.faults.deleteChannel(table.placeOf(game!));
    await expect.poll(table.games).toHaveLength(2);
    await table.settle();
    const [again] = await table.liveGames();
    expect(table.latest().content).toMatch(new RegExp(`Being played.*\n.* <#${again!.place.channelId}>`));

    await manager.run('mraha-admin call-off', { user: table.organiser.user });
    await table.settle();
    const games = await table.games();
    expect(games.map(({ ending }) => ending?.reason)).toEqual(['channel-gone', 'moderator', undefined]);
    expect(new Set(games.map(({ place }) => place.channelId)).size).toBe(3);

    table.discord.faults.deleteChannel(table.channel);
    await expect.poll(table.liveGames).toEqual([]);
    expect(await table.db.selectFrom('tournaments').select('phase').execute()).toEqual([
      { phase: 'cancelled' },
    ]);
  });
});

it('pairs each round of a Swiss at 3+2 once the last is over, and names on its cards whom it does not call', async () => {
  const table = await openTournament(4, { format: 'swiss', rounds: 2, pace: '3+2' });
  const { players, spectator } = table;
  const first = await table.begin();
  await spectator.click(table.card(), 'Join');
  await players[3]!.click(await players[3]!.run('tournament leave'), /round 2/);
  players.push(spectator);
  await table.lose(first[0]!, table.seated(first[0]!)[0]);
  expect(await table.liveGames()).toHaveLength(1);
  await table.lose(first[1]!, table.seated(first[1]!)[0]);

  expect((await table.said('Round 2 of 2 · Cup')).content).toMatch(/Chamsia[^]*Sitting out: Player 4$/);
  for (const game of await table.liveGames()) await table.lose(game, table.seated(game)[0]);
  expect(table.latest().content).toContain('wins the tournament');
  expect((await table.games()).map(({ pace }) => pace)).toEqual(Array(4).fill('3+2'));
  for (const { content, pinged } of table.publicMessages())
    expect(pinged).toEqual(expect.arrayContaining(content.match(/(?<=<@)\d+/g) ?? []));
});

describe('stepping in', () => {
  it('sets a result after confirmation, until someone moves in a later match, and corrects the final', async () => {
    const table = await openTournament(3, { ...KNOCKOUT, games: 3 });
    const { organiser, spectator } = table;
    const [semi] = await table.begin();
    const [south, north] = table.seated(semi!);
    const result = (score: string) => ({ player: north.user, opponent: south.user, score });
    await expectTold(spectator, spectator.run('tournament result', result('2-1')), 'Only the organiser');
    await expectTold(
      organiser,
      organiser.run('tournament result', result('won')),
      'cannot read a score in `won`',
    );
    const prompt = await expectTold(
      organiser,
      organiser.run('tournament result', result('2 à 1')),
      'would be stopped',
    );
    await organiser.click(prompt, 'No, go back');
    expect(await table.liveGames()).toHaveLength(1);

    await table.confirm(organiser, 'tournament result', result('2 à 1'));
    await table.said(
      `The organiser has set a result in “Cup”. Semi-final: ${south.mention} **1–2** ${north.mention}`,
    );
    await table.said('Game stopped, unrated', table.placeOf(semi!));
    await expectTold(organiser, organiser.click(prompt, 'Set the result'), 'just changed this result');

    await table.confirm(organiser, 'tournament result', result('0-2'));
    expect(table.seated((await table.liveGames())[0]!)[1].id).toBe(south.id);
    await table.confirm(organiser, 'tournament result', result('2-0'));
    const [top, finalist] = table.seated((await table.liveGames())[0]!);
    await top.move('A6L');
    await expectTold(organiser, organiser.run('tournament result', result('0-2')), 'can no longer change');

    const final = (score: string) => ({ player: top.user, opponent: finalist.user, score });
    await table.confirm(organiser, 'tournament result', final('2-0'));
    await expectTold(
      organiser,
      organiser.run('tournament result', final('0-2')),
      `title would go to ${north.user.name}`,
    );
    await table.confirm(organiser, 'tournament result', final('0-2'));
    expect(table.latest().content).toContain(`The title now goes to ${north.user.name}`);
    const podiums = table.publicMessages().filter(({ content }) => content.includes('🥈'));
    expect(podiums.map(({ content }) => content)).toEqual([expect.stringContaining(`${north.mention} wins`)]);
    await expectTold(top, top.run('profile'), '🥈 Cup');
  });

  it('never takes the confirmation of a pool’s result for the final, even from a button of 1.1.0', async () => {
    const table = await openTournament(3, { games: 1, pace: '10m' });
    const { organiser, players } = table;
    await table.begin();
    const result = (one: number, other: number) => ({
      player: players[one]!.user,
      opponent: players[other]!.user,
      score: '1-0',
    });
    for (const winner of [0, 1]) await table.confirm(organiser, 'tournament result', result(winner, 2));
    const prompt = await expectTold(organiser, organiser.run('tournament result', result(0, 1)), 'Pool A');
    const [last] = await table.liveGames();
    await table.lose(last!, players[1]!);
    await expectTold(organiser, organiser.click(prompt, 'Set the result'), 'Pool A');

    const [tournament] = await table.db.selectFrom('tournaments').select('id').execute();
    const custom_id = `1:tournament-result:${tournament!.id}:${players[0]!.id}:${players[1]!.id}:1:0`;
    const old = {
      ...prompt,
      components: [{ ...prompt.components[0]!, components: [{ ...buttonsOf(prompt)[0]!, custom_id }] }],
    };
    await expectTold(organiser, organiser.click(old, custom_id), /Set this result.* Final/);
    expect((await table.liveGames()).map(({ match }) => match!.stage.kind)).toEqual(['knockout']);
  });

  it('withdraws a player who is absent twice, and takes them back at a tap', async () => {
    const table = await openTournament(4, LEAGUE);
    const { organiser, players } = table;
    const absent = players[1]!;
    await table.begin();
    for (let round = 0; round < 2; round++) {
      for (const game of await table.liveGames()) {
        const [south, north] = table.seated(game);
        if (north.id === absent.id) await south.move('A6L');
        else if (south.id !== absent.id) await table.confirm(north, 'resign');
      }
      await table.settle();
      await table.skip(11 * MINUTE);
      await table.settle();
    }
    const news = await table.said(`${absent.mention} has been absent twice`);
    await expectTold(absent, absent.click(news, 'Take back in'), 'Only the organiser');
    await expectTold(organiser, organiser.click(news, 'Take back in'), 'Player 2 is back');
    await table.settle();
    await table.said(`has taken ${absent.mention} back`);
    expect((await table.liveGames()).flatMap(table.seated).map(({ id }) => id)).toContain(absent.id);
  });

  it('removes a player, lets one leave but not come back, and cancels', async () => {
    const table = await openTournament(6, LEAGUE);
    const { organiser, players } = table;
    const manager = table.join('Manager', { permissions: ['ManageGuild'] });
    await table.confirm(organiser, 'tournament remove', { player: players[5]!.user });
    await table.said(`The organiser has removed ${players[5]!.mention}`);
    const [first, second] = await table.begin();
    const [[removed], [leaver, stayer]] = [table.seated(first!), table.seated(second!)];
    await table.play('A6L a5R', [leaver, stayer]);

    await table.confirm(manager, 'tournament remove', { player: removed.user });
    await table.said(
      new RegExp(`A server manager has removed ${removed.mention}[^]*none of their matches counts`),
    );
    await table.confirm(leaver, 'tournament leave');
    await expectTold(leaver, leaver.run('tournament join'), 'already started');
    const endings = new Map((await table.games()).map(({ id, ending }) => [id, ending]));
    expect(endings.get(first!.id)).toMatchObject({ reason: 'match-closed', ratings: null });
    expect(endings.get(second!.id)).toMatchObject({ reason: 'resignation', winner: 'north' });
    expect(table.card().attachments[0]!.description).toMatch(/^League(\n\d\. Player \d: 0){3}$/);

    const [stopped] = await table.liveGames();
    await table.confirm(manager, 'tournament cancel');
    expect(await table.liveGames()).toEqual([]);
    expect(table.latest().content).toBe('**A server manager has cancelled “Cup”.**');
    expect(table.latest(table.placeOf(stopped!)).content).toMatch(/^(?![^]*will ping)[^]*Game stopped/);
    await expectTold(manager, manager.run('tournament cancel'), 'is over');
  });
});

it('keeps a tournament from other servers, and forgets a player who asks', async () => {
  const table = await openTournament(3, LEAGUE);
  const { organiser, players, discord, db } = table;
  await table.begin();
  const abroad = organiser.in(discord.addChannel(discord.addServer()));
  await expectTold(abroad, abroad.run('tournament standings'), 'no tournament');
  const forwarded = { ...table.card(), channelId: abroad.actor.channel.id };
  await expectTold(abroad, abroad.click(forwarded, 'Standings'), 'no tournament');

  const data = (await organiser.run('me data')).attachments[0]!.bytes.toString();
  expect(JSON.parse(data).tournaments).toMatchObject([
    { name: 'Cup', organised: true, entry: { name: 'Player 1' } },
  ]);
  expect(data).not.toContain(players[1]!.id);
  await expectTold(organiser, organiser.run('me forget'), 'You would leave your tournament');
  await table.confirm(organiser, 'me forget');
  await table.said('A player has left “Cup”');
  const stored = JSON.stringify(
    await Promise.all(TABLES.map((name) => db.selectFrom(name).selectAll().execute())),
  );
  for (const trace of [organiser.id, 'Player 1', organiser.user.username])
    expect(stored).not.toContain(trace);

  const [game] = await table.liveGames();
  await table.lose(game!, players[2]!);
  expect(table.latest().content).toContain(`${players[1]!.mention} wins the tournament`);
  expect((await players[1]!.run('profile')).content).toContain('Titles');
  expect((await players[1]!.in(abroad.actor.channel).run('profile')).content).not.toContain('Titles');
});

it.each([
  { incidents: '[{' },
  { incidents: '[{"kind":"ruling"}]' },
  { pace: 'soon' },
  { format: 'ladder' },
  { pairings: '[1]' },
  { phase: 'paused' as 'playing' },
  { pairings: '[{"matchId":"A1","players":[0,9]}]' },
])(
  'reports a tournament damaged with %j, keeps its data, and lets it be cancelled or replaced',
  async (damage) => {
    const table = await openTournament(4, LEAGUE);
    const { organiser, db } = table;
    const [game] = await table.begin();
    expect(await findDamagedTournaments(db)).toEqual([]);
    await db.updateTable('tournaments').set(damage).execute();
    expect(await findDamagedTournaments(db)).toEqual([
      expect.stringContaining(`cannot be read (${Object.keys(damage)}`),
    ]);
    await table.lose(game!, table.seated(game!)[0]);
    await expectTold(organiser, organiser.run('tournament standings'), 'can no longer read');
    expect((await organiser.run('me data')).attachments).toHaveLength(1);
    expect(await table.liveGames()).toHaveLength(1);

    if ('incidents' in damage) await table.confirm(organiser, 'tournament cancel');
    expect((await table.north.run('tournament create')).privateTo).toBeUndefined();
    await table.settle();
    expect(await table.liveGames()).toEqual([]);
    expect(await db.selectFrom('tournaments').selectAll().where('name', '=', 'Cup').execute()).toMatchObject([
      { ...damage, phase: 'cancelled' },
    ]);
  },
);
