import { join } from 'node:path';
import { expect, it } from 'vitest';
import { verify } from '../../harness/verify.js';
import { mraha } from '../support/processes.js';
import { openRoom } from '../support/room.js';
import { scratchFolder } from '../support/scratch.js';
import { openTable } from '../support/table.js';
import { playGames } from '../support/trial.js';

it('backs up while games are being played, and never over an existing file', async () => {
  const table = await openTable({ keepFiles: false });
  const file = join(scratchFolder(), 'backups', 'today.db');
  const backUp = () => mraha(['db', 'backup', file], { env: { DATABASE_URL: table.url } });
  let actions = 0;
  let backup: ReturnType<typeof backUp> | undefined;
  await verify(
    table.db,
    await playGames(table, [1, 2], () => void (++actions === 20 && (backup = backUp()))),
  );
  expect((await backup)!.status).toBe(0);

  const [finished, saved] = [await table.games(), await (await openRoom({ url: file })).games()];
  expect(saved).toHaveLength(2);
  for (const [index, { history }] of saved.entries()) {
    expect(history.turns.length).toBeGreaterThan(0);
    expect(finished[index]!.history.turns.slice(0, history.turns.length)).toEqual(history.turns);
  }
  expect(await backUp()).toMatchObject({ status: 1, stderr: expect.stringContaining('already exists') });
});
