import { join } from 'node:path';
import { sql } from 'kysely';
import { expect, it, onTestFinished } from 'vitest';
import { openDatabase } from '../../src/store/database.js';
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
