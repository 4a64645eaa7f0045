import { unzipSync } from 'fflate';
import { expect, it } from 'vitest';
import { menusOf, type Answer } from '../../src/stand-in/index.js';
import { DAY, HOUR, MINUTE } from '../../src/time.js';
import { medalsOf, woodRecordOf } from '../../src/tournaments/personal-data.js';
import { MOST_UNPLAYED } from '../../src/tournaments/series.js';
import { expectPng, expectTold, labelsOf, type Player } from '../support/player.js';
import { contentsOf } from '../support/releases.js';
import { openTable } from '../support/table.js';
import { openTournament, settled } from '../support/tournaments.js';

const WOOD = { format: 'swiss', boards: 'wood' };

async function fillIn(player: Player, opening: Promise<Answer>, text: string) {
  return player.submit((await opening).modal!, { text });
}

it('runs a Swiss evening on wood by taps, with guests, a latecomer and a result undone', async () => {
  const table = await openTable();
  const { south: secretary, north, spectator } = table;
  const settle = () => settled(table);
  const kinds = await secretary.click(await secretary.run('tournament list'), 'Organise a tournament');
  await secretary.choose(kinds, 'Swiss · On wooden boards');
  const card = table.latest();
  const settings = await secretary.click(secretary.actor.messages().at(-1)!, 'Settings');
  await secretary.choose(await secretary.choose(settings, 'Rounds'), '2');
  const name = menusOf(settings)[0]!.options[0]!.value;
  await fillIn(secretary, secretary.actor.pick(settings, name), 'Marseille');

  const adding = await secretary.click(await secretary.click(card, 'Organise'), 'Add players');
  await secretary.pickMembers(adding, [north.user, secretary.user]);
  const guests = fillIn(
    secretary,
    secretary.actor.click(adding, 'Add guests by name'),
    '1. Saïd\n2. =Ali*\n3. bakari\n4. Zaïna',
  );
  await expectTold(secretary, guests, /Added \(3\):\*\* Saïd, Ali, Zaïna\n.*Already in:\*\* bakari/);
  await secretary.click(await secretary.click(card, 'Organise'), 'Start');
  await settle();
  const first = table.latest();
  expect(first.content).toMatch(
    /^### Round 1 of 2 · Marseille\nTable 1: \S+ – \S+\nTable 2: \S+ – \S+\nBye, worth 1 point: \S+$/,
  );
  expectPng(first);

  const player = [north, secretary].find(({ user }) =>
    new RegExp(`Table.*${user.name}`).test(first.content),
  )!;
  await expectTold(spectator, spectator.choose(first, /^Table 1/), 'Only its two players');
  await expectTold(spectator, spectator.click(card, 'Join'), 'You play from round 2');
  const given = await player.click(await player.click(first, 'My result'), 'Draw');
  await settle();
  expect(table.latest().content).toMatch(/Table \d: \S+ \*\*½–½\*\*/);
  await expectTold(player, player.click(given, 'Undo this result'), 'Who won?');
  await expectTold(secretary, secretary.click(first, 'Next round'), 'results of tables 1, 2');

  const screen = await secretary.click(await secretary.choose(first, /^Table 1/), /won$/);
  await secretary.click(await secretary.choose(screen, /^Table 2/), /won$/);
  await expectTold(north, north.click(first, 'Next round'), 'Only the organiser');
  await secretary.click(first, 'Next round');
  await expectTold(secretary, secretary.click(first, 'Next round'), 'moved on to another round');
  await settle();
  expect(table.latest().content).toContain('Chamsia');
  for (const number of [1, 2, 3])
    await secretary.run('tournament result', { table: number, score: number < 3 ? '1-0' : 'nul' });
  await expectTold(secretary, secretary.run('tournament result', { table: 4, score: '1-0' }), 'no table 4');
  await secretary.click(table.latest(), 'End the tournament');
  await settle();

  const podium = table.latest();
  expect(podium.content).toContain('wins the tournament');
  expectPng(await north.click(podium, 'Share'));
  expect([await table.games(), await table.db.selectFrom('ratings').selectAll().execute()]).toEqual([[], []]);
  const { won, drawn, lost } = await woodRecordOf(table.bot.services.deps, spectator.id, table.server.id);
  expect(won + drawn + lost).toBe(1);
  await expectTold(
    spectator,
    spectator.run('profile'),
    `Matches on wood:** ${won} won, ${drawn} drawn, ${lost} lost`,
  );

  await north.run('tournament create', { name: 'Later' });
  const standings = await north.choose(await north.run('tournament list'), 'Marseille');
  const [standingsFile, matches, workbook] = (await north.click(standings, 'Export')).attachments.map(
    ({ bytes }) => bytes,
  );
  expect(standingsFile!.toString()).toMatch(/\n\d,Saïd,/);
  expect(matches!.toString()).toMatch(
    /^round,table,south,north,score\r\n(1,\d,\S+,\S+,1-0\r\n){2}1,,[^,]+,,\r\n(2,.*\r\n){3}$/,
  );
  const parts = Object.values(unzipSync(workbook!))
    .map((bytes) => Buffer.from(bytes).toString())
    .join();
  expect(parts).toMatch(/^(?=[^]*name="Standings")(?=[^]*name="Matches")(?=[^]*Zaïna)(?=[^]*<v>0.5<\/v>)/);
  await expectTold(
    north,
    north.click(standings, 'Matches'),
    /Round 1 of 2[^]*Bye[^]*Round 2 of 2[^]*Table 3: .*½–½/,
  );
});

it('remembers a guest, links them to a member, and erases another', async () => {
  const table = await openTournament(1, { format: 'league', boards: 'wood' });
  const { organiser, north, db } = table;
  await organiser.run('tournament add', { guests: 'Saïd, Zaïna' });
  await table.confirm(organiser, 'tournament cancel');
  await organiser.run('tournament create', { name: 'Second', format: 'knockout' });
  await expectTold(
    organiser,
    organiser.run('tournament add', { guests: 'Ali' }),
    'only play in a tournament on wooden',
  );
  await organiser.run('tournament edit', { boards: 'wood', games: 3 });
  await organiser.choose(await organiser.run('tournament add'), 'Zaïna');
  await expectTold(organiser, organiser.run('tournament add', { guests: 'SAID' }), 'Added (1):** Saïd');
  await table.begin();
  await organiser.choose(await organiser.choose(table.latest(), /^Table 1/), 'Saïd, 2½–1½');
  await organiser.run('tournament next');

  const guestsOf = async (player: Player) => player.click(await player.run('tournament list'), 'Guests');
  await expectTold(north, guestsOf(north), 'no guests');
  const said = await organiser.choose(await guestsOf(organiser), 'Saïd');
  await expectTold(organiser, organiser.pickMembers(said, [organiser.user]), 'cannot be the same person');
  await expectTold(organiser, organiser.pickMembers(said, [north.user]), 'is the member Bakari');
  expect(await woodRecordOf(table.bot.services.deps, north.id, table.server.id)).toEqual({
    won: 1,
    drawn: 0,
    lost: 0,
  });
  expect(await medalsOf(table.bot.services.deps, north.id, table.server.id)).toMatchObject([
    { medal: 1, name: 'Second' },
  ]);
  expect((await north.run('me data')).attachments[0]!.bytes.toString()).toContain('"guest": "Saïd"');
  await organiser.run('tournament create', WOOD);
  await expectTold(organiser, organiser.run('tournament add', { guests: 'Said' }), 'Added (1):** Bakari');

  const prompt = await organiser.click(
    await organiser.choose(await guestsOf(organiser), 'Zaïna'),
    'Erase this guest',
  );
  await organiser.click(prompt, 'Erase this guest');
  await table.confirm(north, 'me forget');
  expect(JSON.stringify(await contentsOf(db))).not.toMatch(/Saïd|Zaïna|Bakari/);
  expect(
    table
      .publicMessages()
      .filter(({ content }) => content.includes('🥇'))
      .map(({ content }) => content),
  ).toEqual(Array(2).fill(expect.stringContaining('Anonymous wins')));
});

it('holds three weekly evenings across the change to summer time, and closes their season', async () => {
  const table = await openTable({ startAt: Date.parse('2027-03-17T10:00+01:00') });
  const { south: secretary, north, spectator } = table;
  const settle = () => settled(table);
  const skipTo = (time: number) => table.skip(time - table.now()).then(settle);
  await table
    .join('Manager', { permissions: ['ManageGuild'] })
    .run('mraha-admin defaults', { timezone: 'Marseille' });
  await secretary.run('tournament create', {
    name: 'Friday',
    format: 'league',
    boards: 'wood',
    start: 'vendredi 20h',
    repeat: 'weekly',
  });
  await expectTold(north, north.run('tournament season'), 'no season yet');

  // Each evening's players from the strongest down: everyone beats those after them, and ends with 2, 1 and 0.
  const evenings = [
    ['2027-03-19T20:00+01:00', 'Bakari', 'Saïd', 'Zaïna'],
    ['2027-03-26T20:00+01:00', 'Saïd', 'Bakari', 'Zaïna'],
    ['2027-04-02T20:00+02:00', 'Saïd', 'Zaïna', 'Bakari'],
  ];
  for (const [time, ...order] of evenings) {
    const start = Date.parse(time!);
    const card = table.publicMessages().findLast((message) => labelsOf(message).includes('Leave'))!;
    expect(card.content).toMatch(new RegExp(`<t:${start / 1000}:F>.*\n.*at 20:00 \\(Paris\\).\n`));
    await north.click(card, 'Join');
    await secretary.run('tournament add', { guests: 'Saïd, Zaïna' });
    if (order[2] === 'Bakari') {
      await expectTold(north, north.run('tournament standings'), 'Saïd wins the tournament');
      await spectator.run('tournament create', { name: 'Between' });
      await table.skip(HOUR);
      await spectator.click(
        await expectTold(spectator, spectator.run('tournament cancel'), 'Between'),
        'Cancel the tournament',
      );
      await settle();
    }
    if (order[0] === 'Bakari') {
      await skipTo(start - 70 * MINUTE);
      for (const moved of ['19h30', '20h'])
        await secretary.run('tournament edit', { start: moved }).then(settle);
    }
    const posts = table.publicMessages().length;
    await skipTo(start - 50 * MINUTE);
    expect(table.publicMessages().slice(posts)).toMatchObject([
      { content: expect.stringContaining('starts soon'), pinged: [north.id] },
    ]);
    await skipTo(start);
    for (let round = 0; round < 3; round++) {
      const screen = await secretary.run('tournament result', { table: 1 });
      await secretary.click(screen, `${order.find((name) => screen.content.includes(name))} won`);
      await secretary.run('tournament next');
    }
    await settle();
  }

  const season = await north.run('tournament season');
  const lines = ['Season', '1. Saïd: 5 (1 + 2 + 2)', '2. Bakari: 3 (2 + 1 + 0)', '3. Zaïna: 1 (0 + 0 + 1)'];
  expect([season.attachments[0]!.description, labelsOf(season)]).toEqual([lines.join('\n'), []]);
  await secretary.click(
    await secretary.click(await secretary.run('tournament season'), 'Close the season'),
    'Close the season',
  );
  await settle();
  expect(table.latest().content).toContain('Saïd wins the season');
  const prompt = await secretary.click(await secretary.run('tournament result', { table: 1 }), 'Draw');
  await expectTold(secretary, secretary.click(prompt, 'Set the result'), 'season is closed');

  await north.run('tournament join');
  await secretary.run('tournament add', { user: spectator.user });
  await secretary.run('tournament start');
  await settle();
  await secretary.run('tournament result', { table: 1, score: 'draw' });
  await secretary.run('tournament next');
  await settle();
  await north.click(await north.run('me forget'), /./);
  const archive = await spectator.click(
    await expectTold(spectator, spectator.run('tournament season'), '1 evening.'),
    'All seasons',
  );
  const closed = await spectator.choose(archive, 'March 19, 2027 – April 2, 2027');
  expect(closed.attachments[0]!.description).toBe(lines.join('\n').replace('Bakari', 'Anonymous'));
});

it('reopens an evening that started before its guests were in, and counts it though nobody ended it', async () => {
  const table = await openTournament(2, { ...WOOD, start: '45m', repeat: 'weekly' });
  const { organiser, players } = table;
  await table.skip(45 * MINUTE);
  const early = await table.said('Round 1 of 1 · Cup');
  const stale = await players[1]!.click(early, 'My result');
  const prompt = await organiser.run('tournament add', { guests: 'Saïd, Zaïna' });
  await organiser.click(prompt, 'Reopen entries');
  await table.settle();
  expect(table.channel.messages.get(early.id)).toMatchObject({
    content: expect.stringContaining('withdrawn'),
    attachments: [],
    components: [],
  });
  await organiser.click(await organiser.run('tournament add', { guests: 'Saïd, Zaïna' }), 'Start');
  await table.settle();
  expect(table.latest().content).toContain('Round 1 of 3');
  await expectTold(players[1]!, players[1]!.click(stale, 'Draw'), 'no such match');

  for (const round of [1, 2, 3]) {
    for (const number of [1, 2]) await organiser.run('tournament result', { table: number, score: '1-0' });
    await expectTold(organiser, organiser.click(prompt, 'Reopen entries'), 'cannot be reopened');
    if (round < 3) await organiser.run('tournament next');
  }
  await table.skip(DAY);
  await table.said('wins the tournament');
  await expectTold(organiser, organiser.run('tournament season'), '1 evening.');
});

it('asks which tournament a command means on the night, skips an evening, and ends a series that nobody plays', async () => {
  const table = await openTournament(1, { format: 'swiss', start: '2h', repeat: 'weekly' });
  const { organiser, north, db } = table;
  await expectTold(
    north,
    north.run('tournament create', { repeat: 'weekly' }),
    'already has a weekly series',
  );
  await north.run('tournament create', { name: 'Other' });
  expect(menusOf(await north.run('tournament start'))[0]!.options).toMatchObject(
    ['Other', 'Cup'].map((label) => ({ label, description: expect.stringMatching(/\d{4} · /) })),
  );
  await north.click(
    await north.choose(await north.click(table.latest(), 'Organise'), 'Cancel the tournament'),
    'Cancel the tournament',
  );
  await table.confirm(organiser, 'tournament cancel');

  const coming = () =>
    db.selectFrom('tournaments').select('starts_at').where('phase', '=', 'entries').executeTakeFirst();
  for (let week = 0; week < MOST_UNPLAYED; week++) {
    await table.skip((await coming())!.starts_at! - table.now());
    await table.settle();
  }
  expect([await coming(), table.latest().content]).toEqual([
    undefined,
    expect.stringContaining('series “Cup” has ended'),
  ]);
});

it('goes on with a series whose first evening is cancelled before it has a start', async () => {
  const table = await openTournament(1, { ...WOOD, repeat: 'weekly' });
  await table.confirm(table.organiser, 'tournament cancel');
  expect(table.latest().content).toMatch(/when the organiser says so[^]*Every week/);
});
