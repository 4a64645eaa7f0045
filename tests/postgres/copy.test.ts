import { join } from 'node:path';
import { expect, it } from 'vitest';
import { mraha } from '../support/processes.js';
import { contentsOf, restore } from '../support/releases.js';
import { openRoom } from '../support/room.js';
import { scratchDatabase, scratchFolder } from '../support/scratch.js';

it('copies every row from SQLite, and refuses a target that holds data', async () => {
  const source = await openRoom({ url: await restore(join(scratchFolder(), 'mraha.db'), '1.2.0') });
  // More than one batch.
  await source.db
    .insertInto('events')
    .values(Array.from({ length: 1200 }, (_, id) => ({ id: `e${id}`, created_at: id })))
    .execute();
  const url = await scratchDatabase();
  const copy = () => mraha(['db', 'copy', url], { env: { DATABASE_URL: source.url } });

  expect(await copy()).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/games: 4\n[^]*copied and verified/),
  });
  expect(await copy()).toMatchObject({ status: 1, stderr: expect.stringContaining('already holds data') });
  expect(await contentsOf((await openRoom({ url })).db)).toEqual(await contentsOf(source.db));
});
