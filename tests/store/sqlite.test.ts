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
