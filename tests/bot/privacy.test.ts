import { expect, it } from 'vitest';
import { TABLES } from '../../src/store/copy.js';
import { written } from '../support/games.js';
import { expectTold } from '../support/player.js';
import { openTable, type Table } from '../support/table.js';

/** Leaves a trace of South in every table that can hold one. */
async function liveALittle(table: Table) {
  const { south, north, spectator, discord, server } = table;
  await table.startGame();
  await table.play('A6L a5R');
  await north.click(await north.run('resign'), 'Resign');
  await south.run('review');
  await south.run('challenge', { user: spectator.user });
  await table.startGame();
  await table.play('A7R');
  await south.in(discord.addChannel(server)).run('play', { first: 'me' });
  await south.press(await south.run('learn'), 'A7R');
  await south.run('import', { file: { name: 'game.txt', bytes: Buffer.from('A6R') } });
  await south.run('import', { file: { name: 'games.txt', bytes: Buffer.from('A6R 1-0\nA7R 0-1') } });
  await south.run('analyse');
}

async function tablesNaming({ db }: Table, userId: string) {
  const rows = await Promise.all(TABLES.map((name) => db.selectFrom(name).selectAll().execute()));
  return TABLES.filter((_, index) => JSON.stringify(rows[index]).includes(userId));
}

it("exports a user's data, and nobody else's", async () => {
  const table = await openTable();
  await liveALittle(table);
  const { attachments } = await expectTold(table.south, table.south.run('me data'), 'everything stored');
  const text = attachments[0]!.bytes.toString();
  const data = JSON.parse(text);
  expect(data).toMatchObject({
    userId: table.south.id,
    player: { lessons: 'sowing' },
    ratings: [{ games: 1 }],
  });
  expect([data.games.length, data.imports.length, data.challenges.length]).toEqual([3, 1, 1]);
  expect([data.uploads.length, data.analysisBoards.length, data.practice.length]).toEqual([1, 1, 1]);
  expect(data.games.at(-1)).toMatchObject({
    side: 'south',
    turns: 'A6L* a5R',
    rating_change: { after: 1662 },
  });
  for (const other of [table.north, table.spectator]) expect(text).not.toContain(other.id);
});

it("erases a user after confirmation, and leaves the opponent's games whole but anonymous", async () => {
  const table = await openTable();
  const { south, north } = table;
  await liveALittle(table);
  await south.click(await expectTold(south, south.run('me forget'), 'resign your 2 live games'), 'Cancel');
  expect(await tablesNaming(table, south.id)).toEqual([
    'games',
    'live_seats',
    'challenges',
    'ratings',
    'players',
    'imports',
    'uploads',
    'analysis_boards',
    'practice',
  ]);

  await expectTold(south, south.click(await south.run('me forget'), 'Erase everything'), 'has been erased');
  await table.skip(10_000);
  await table.said('an anonymous player resigned');
  await table.restart();
  expect(await tablesNaming(table, south.id)).toEqual([]);
  expect((await table.games()).map(({ history }) => written(history))).toEqual(['A6L* a5R', 'A7R*']);
  const profile = await expectTold(north, north.run('profile'), '1 won, 0 drawn, 1 lost');
  const games = await expectTold(north, north.click(profile, 'Games'), 'an anonymous player');
  expect((await north.choose(games, 'Export 2')).attachments[0]!.bytes.toString()).toContain(
    '[South "an anonymous player"]',
  );
});

it.each(['rating_changes', 'offers', 'tournament_match'] as const)(
  'shows the profile and the data of a player with a game whose %s is corrupt',
  async (column) => {
    const table = await openTable();
    const { south, north, db } = table;
    await table.startGame();
    await table.play('A6L a5R');
    await north.click(await north.run('resign'), 'Resign');
    for (const corrupt of ['{"south":', 'null', '{}', '7']) {
      await db.updateTable('games').set(column, corrupt).execute();
      await table.skip(60_000);
      const profile = await expectTold(south, south.run('profile'), '1 won, 0 drawn, 0 lost');
      await expectTold(south, south.click(profile, 'Games'), 'Past games');
      const { attachments } = await south.run('me data');
      expect(JSON.parse(attachments[0]!.bytes.toString()).games).toMatchObject([{ turns: 'A6L* a5R' }]);
    }
  },
);
