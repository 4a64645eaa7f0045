import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, it, onTestFinished, vi } from 'vitest';
import { playerById, updatePlayer } from '../../src/players/queries.js';
import { openDatabase } from '../../src/store/database.js';
import { isFirstDelivery } from '../../src/store/events.js';
import { scratchFolder } from '../support/scratch.js';
import { openTable } from '../support/table.js';

/** Runs `before` ahead of each flush, with the file that is to be flushed. If it throws, the flush fails. */
function onFlush(before: (file: fs.Stats) => unknown) {
  const flush = fs.fdatasync;
  const spy = vi.spyOn(fs, 'fdatasync').mockImplementation((file, done) => {
    (async () => before(fs.fstatSync(file)))().then(() => flush(file, done), done);
  });
  syncBuiltinESMExports();
  onTestFinished(() => {
    spy.mockRestore();
    syncBuiltinESMExports();
  });
  return spy;
}

async function scratch(file = join(scratchFolder(), 'mraha.db')) {
  const db = await openDatabase(file);
  onTestFinished(() => db.destroy());
  return db;
}

it('waits for the disk to save a move, but not to note its event or its board', async () => {
  const table = await openTable();
  await table.startGame();
  await table.said('against');
  await expect.poll(() => table.bot.services.outbox.load()).toBe(0);
  // Its rounds write too.
  await table.bot.services.referee.stop();
  const steps: string[] = [];
  onFlush(async () => steps.push((await sleep(20), 'flushed')));
  table.discord.events.on('message', () => steps.push('shown'));

  await table.play('A6L a5R');
  expect(steps).toEqual(['flushed', 'shown', 'flushed', 'shown']);
});

it('lets nobody read a write before it is on the disk, and flushes those that waited together', async () => {
  const db = await scratch();
  let release;
  const held = new Promise((resolve) => (release = resolve));
  const flushes = onFlush(() => held);
  let settled = 0;
  const first = updatePlayer(db, '1', { language: 'fr' });
  await expect.poll(() => flushes).toHaveBeenCalledOnce();
  const others = [
    playerById(db, '1'),
    ...['2', '3', '4'].map((id) => updatePlayer(db, id, { language: 'en' })),
  ];
  const all = Promise.all([first, ...others].map((query) => query.finally(() => settled++)));
  await sleep(50);
  expect(settled).toBe(0);
  release();
  expect((await all)[1]).toMatchObject({ language: 'fr' });
  expect(flushes).toHaveBeenCalledTimes(2);
});

it('flushes an unhurried write only when it is part of a transaction', async () => {
  const db = await scratch();
  const flushes = onFlush(() => {});
  await isFirstDelivery(db, '1', 0);
  expect(flushes).not.toHaveBeenCalled();
  await db.transaction().execute((transaction) => isFirstDelivery(transaction, '2', 0));
  expect(flushes).toHaveBeenCalledOnce();
});

it('fails while the disk does, and goes on once the log is written again', async () => {
  const file = join(scratchFolder(), 'mraha.db');
  const db = await scratch(file);
  let isBroken = true;
  onFlush(() => isBroken && Promise.reject(new Error('EIO')));
  await expect(updatePlayer(db, '1', { language: 'fr' })).rejects.toThrow('EIO');
  await expect(playerById(db, '1')).rejects.toThrow('EIO');
  isBroken = false;
  expect(await playerById(db, '1')).toMatchObject({ language: 'fr' });
  expect(fs.statSync(`${file}-wal`).size).toBe(0);
});

it('flushes the log of the real file when it is given a link', async () => {
  const [real, link] = [join(scratchFolder(), 'real.db'), join(scratchFolder(), 'link.db')];
  fs.symlinkSync(real, link);
  const db = await scratch(link);
  const flushed: number[] = [];
  onFlush(({ ino }) => flushed.push(ino));
  await updatePlayer(db, '1', { language: 'fr' });
  expect(flushed).toEqual([fs.statSync(`${real}-wal`).ino]);
});
