/** Discord goes on showing what happened after a backup was made. The bot must not pretend that it does not. */
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { resumeFromBackup } from '../../src/cli/database.js';
import { copyDatabase, TABLES } from '../../src/store/copy.js';
import { openDatabase } from '../../src/store/database.js';
import { HOUR } from '../../src/time.js';
import { labelsOf } from '../support/player.js';
import { scratchFolder } from '../support/scratch.js';
import { openTable, type Table } from '../support/table.js';
import { openTournament } from '../support/tournaments.js';

/** Returns a way to stop the bot, put back the rows that the database holds now, and do as the manual says. */
async function backUp(table: Table) {
  const url = join(scratchFolder(), 'backup.db');
  const backup = await openDatabase(url);
  onTestFinished(() => backup.destroy());
  await expect.poll(table.bot.services.outbox.load).toBe(0);
  await copyDatabase(table.db, backup);
  return async () => {
    await table.stop();
    for (const name of TABLES.toReversed()) await table.db.deleteFrom(name).execute();
    await copyDatabase(backup, table.db);
    await resumeFromBackup(table.db, table.url);
  };
}

it('posts a game again that was shown as won, and runs its clock only from then', async () => {
  const table = await openTable();
  const { south, north, discord } = table;
  await table.startGame({ pace: '10m' });
  await table.play('A6L a5R');
  const restore = await backUp(table);
  await south.move('3L');
  await north.click(await north.run('resign'), 'Resign');
  await restore();

  const posting = discord.faults.hold('post');
  await table.start();
  await posting.reached;
  await table.skip(HOUR);
  expect((await table.game()).clock.state).toBe('stopped');
  await south.move('3L');
  expect((await table.game()).history.turns).toHaveLength(2);

  posting.release();
  const board = await table.said('restored from a backup');
  expect(board.pinged).toEqual([south.id]);
  await expect.poll(async () => (await table.game()).clock.state).toBe('running');
  expect((await south.press(table.latest(), 'A3L')).content).not.toContain('backup');
});

it('takes no button of a lost board for one of the present board, however often it is restored', async () => {
  const table = await openTable();
  const { south, north } = table;
  await table.startGame();
  const restore = await backUp(table);
  let lost = await table.play('A6L a5R');
  for (let time = 0; time < 2; time++) {
    await restore();
    await table.start();
    await expect.poll(async () => (await table.game()).shownAt).not.toBeNull();
    await south.move('A6L');
    for (const turn of ['', 'a5R']) {
      const before = turn ? await north.move(turn) : undefined;
      const { revision } = await table.game();
      expect((await south.press(lost, 'A3L')).privateTo).toBe(south.id);
      expect((await table.game()).revision).toBe(revision);
      lost = before ?? lost;
    }
  }
});

it('shows a challenge as open again, if its game was lost', async () => {
  const table = await openTable();
  const { id } = await table.south.run('challenge', { user: table.north.user });
  const restore = await backUp(table);
  await table.north.run('accept');
  const labels = () => labelsOf(table.channel.messages.get(id)!);
  await expect.poll(labels).toEqual([]);
  await restore();
  await table.start();
  await expect.poll(labels).toContain('Accept');
});

it("takes a lost entry off a tournament's card", async () => {
  const table = await openTournament(2, { format: 'knockout' });
  const restore = await backUp(table);
  await table.join('Latecomer').run('tournament join');
  await table.skip(5000);
  await expect.poll(() => table.card().content).toContain('Latecomer');
  await restore();
  await table.start();
  await expect.poll(() => table.card().content).not.toContain('Latecomer');
});
