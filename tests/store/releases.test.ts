/** What a release stored and posted must work in every later one. The files in releases/ are never edited. */
import { readFileSync } from 'node:fs';
import { sql } from 'kysely';
import { expect, it } from 'vitest';
import { COMMANDS } from '../../commands/index.js';
import { readControlId } from '../../src/discord/control.js';
import * as library from '../../src/rules/index.js';
import { isPostgresUrl } from '../../src/store/database.js';
import { written } from '../support/games.js';
import { expectPng, expectTold } from '../support/player.js';
import { mraha } from '../support/processes.js';
import { contentsOf, releaseFile, restore } from '../support/releases.js';
import { openRoom } from '../support/room.js';
import { scratchDatabase } from '../support/scratch.js';
import { openTable } from '../support/table.js';

const releasedIn = (version: string) => JSON.parse(releaseFile(`${version}.json`));

/** A table on a release's database, whose games are checked to be as that release read them. */
async function openRelease(version: string) {
  const released = releasedIn(version);
  const table = await openTable({
    url: await restore(await scratchDatabase(), version),
    startAt: released.dumpedAt,
    // The stand-in numbers its channels as it did when the dump was made.
    prepare: ({ discord, server }) => discord.addChannel(server),
  });
  const games = await table.games();
  expect(games.map(({ history, pending, ending }) => ({ turns: written(history), pending, ending }))).toEqual(
    released.games,
  );
  return { ...table, released, second: [...table.server.channels].at(-1)! };
}

it('opens the database of 1.0.0 whole, and plays its games on', async () => {
  const { south, north, spectator, second, released } = await openRelease('1.0.0');
  await expectTold(south, south.run('profile'), /1 won, 1 drawn, 0 lost[^]*Rating, Comoros:\*\* 1662\?/);
  await expectTold(south, south.run('review'), 'Review of');
  await expectTold(spectator, spectator.run('learn'), 'Leçon 2');
  expect((await north.move('stay')).content).toContain('-# `a8R=`');

  expectPng(await spectator.in(second).move(released.nextMove));
  expect((await north.in(second).run('accept')).content).toContain('Zanzibar');
});

it('opens the database of 1.1.0 whole, and goes on with its games, analysis board and tournament', async () => {
  const table = await openRelease('1.1.0');
  const { south, north, spectator, second } = table;
  await expectTold(south, south.run('review'), 'Review of');
  await expectTold(south, south.run('profile'), 'Rating, Mayotte:** 1662?');
  expect((await south.run('leaderboard', { rules: 'mayotte' })).content).toContain('1. Player 1 **1662?**');
  const analysed = await expectTold(spectator, spectator.move('3L'), /Side line: `1. A6L\* 2. a5L/);
  expect(analysed.attachments).toEqual([]);
  expect((await north.run('accept')).content).toContain('Draw agreed');
  expect((await north.run('accept')).content).toContain('Zanzibar');

  await north.in(second).click(await north.in(second).run('resign'), 'Resign');
  await expect.poll(async () => (await south.run('profile')).content).toMatch(/🥇.*Cup/);
});

it('opens the database of 1.2.0 whole: its clocks, ladder, puzzles, season and lobby', async () => {
  const table = await openRelease('1.2.0');
  const { south, north, spectator, second, released } = table;
  expect((await table.game()).banks).toHaveLength(3);
  expectPng(await north.move(released.nextMove));

  const profile = (await spectator.run('profile')).attachments[0]!.description;
  expect(profile).toMatch(/Rung 3.*2 of 36.*Lessons: 1 of.*Puzzle rating: 774.*in a row: 1/);
  await expectTold(spectator, spectator.run('review'), 'Review of');

  const secretary = south.in(second);
  await secretary.run('tournament result', { table: 2, score: '1-0' });
  await secretary.run('tournament next');
  await table.said('Round 2 of 2', second);
  expect((await secretary.run('tournament season')).attachments[0]!.description).toMatch(
    /^Season\n1. Guest 1: 2 [^]*4. Player 2: 0/,
  );

  const consent = await south.run('find', { code: released.code });
  await south.click(consent, 'Yes, go on');
  expect(await table.game()).toMatchObject({ pace: '3d', seats: { south: { venue: {} } } });
});

it.each(['1.1.0', '1.2.0'])('reads the buttons that %s posted', (version) => {
  const controls = COMMANDS.flatMap((command) => command.controls ?? []);
  const isRead = (id: string) => {
    const { name, parts } = readControlId(id)!;
    return controls.find((control) => control.name === name)?.bind(parts);
  };
  expect(releasedIn(version).buttons.filter((id: string) => !isRead(id))).toEqual([]);
});

it.each(['1.0.0', '1.1.0', '1.2.0'])('keeps every command, option, button and export of %s', (version) => {
  const released = releasedIn(version);
  const now = {
    commands: COMMANDS.flatMap(({ path, options = [] }) => [
      path,
      ...options.map(({ name }) => `${path} ${name}:`),
    ]),
    controls: COMMANDS.flatMap(({ controls = [] }) => controls.map(({ name }) => name)),
    exports: Object.keys(library),
  };
  for (const [kind, names] of Object.entries(now))
    expect(names).toEqual(expect.arrayContaining(released[kind]));
  expect(library.readRecord(released.record)).toMatchObject({ value: { result: '1-0' } });
});

it('refuses a database from a newer version, untouched', async () => {
  const { db, url, discord } = await openRoom({ url: await restore(await scratchDatabase(), '1.0.0') });
  await sql`insert into kysely_migration values ('9999-future', '2999-01-01T00:00:00.000Z')`.execute(db);
  const snapshot = async () => [
    await contentsOf(db),
    isPostgresUrl(url) || readFileSync(url).toString('base64'),
  ];
  const before = await snapshot();

  const env = { DATABASE_URL: url, DISCORD_TOKEN: discord.token, DISCORD_API_URL: discord.apiUrl };
  expect(await mraha(['serve'], { env })).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('newer version'),
  });
  expect(await snapshot()).toEqual(before);
});
