import { exec } from 'node:child_process';
import { promisify } from 'node:util';
import { expect, it } from 'vitest';
import { verify } from '../../harness/verify.js';
import { serve } from '../support/processes.js';
import { openRoom } from '../support/room.js';
import { playGames } from '../support/trial.js';

it('plays seeded games through a restart of PostgreSQL', async () => {
  const room = await openRoom({ keepFiles: false });
  const bot = await serve(room);
  const told: string[] = [];
  room.discord.events.on('message', ({ content }) => told.push(content));
  let actions = 0;
  let restarted: Promise<unknown> | undefined;
  const diaries = await playGames(room, [1, 2, 3, 4], () => {
    if (++actions === 40) restarted = promisify(exec)(process.env.TEST_POSTGRES_RESTART!);
  });
  await restarted;
  await verify(room.db, diaries);
  expect(told.join()).toContain('cannot use my database');
  expect(await bot.stop()).toBe(0);
});
