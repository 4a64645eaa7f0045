import { join } from 'node:path';
import { sql } from 'kysely';
import { expect, it, onTestFinished } from 'vitest';
import { openDatabase, withoutFlush } from '../../src/store/database.js';
import { scratchFolder } from '../support/scratch.js';

it('has SQLite put each commit on the disk before it returns', async () => {
  const db = await openDatabase(join(scratchFolder(), 'mraha.db'));
  onTestFinished(() => db.destroy());
  const FULL = 2;
  expect((await sql`pragma synchronous`.execute(db)).rows).toEqual([{ synchronous: FULL }]);
});

it('says that the disk is full, and not that it cannot roll back', async () => {
  const db = await openDatabase(join(scratchFolder(), 'mraha.db'));
  onTestFinished(() => db.destroy());
  const add = (id: string) =>
    db.transaction().execute((within) => within.insertInto('events').values({ id, created_at: 0 }).execute());
  await sql`pragma max_page_count = 1`.execute(db);
  await expect(add('x'.repeat(1_000_000))).rejects.toThrow('database or disk is full');
  await add('small');
  expect(await db.selectFrom('events').select('id').execute()).toEqual([{ id: 'small' }]);
});

it('waits for the disk again after writes that need not, even if they fail', async () => {
  const db = await openDatabase(join(scratchFolder(), 'mraha.db'));
  const levelOf = async (on: typeof db) =>
    (await sql<{ synchronous: number }>`pragma synchronous`.execute(on)).rows[0]!.synchronous;
  const [NORMAL, FULL] = [1, 2];
  for (let time = 0; time < 3; time++)
    expect(await Promise.all([withoutFlush(db, levelOf), levelOf(db)])).toEqual([NORMAL, FULL]);
  await expect(withoutFlush(db, (each) => sql`delete from nowhere`.execute(each))).rejects.toThrow('nowhere');
  expect(await levelOf(db)).toBe(FULL);
  await db.destroy();
});
