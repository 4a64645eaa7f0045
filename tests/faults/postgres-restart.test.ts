import { exec } from 'node:child_process';
import { promisify } from 'node:util';
import { expect, it } from 'vitest';
import { verify } from '../../harness/verify.js';
import { serve } from '../support/processes.js';
import { openRoom } from '../support/room.js';
import { playGames } from '../support/trial.js';
import { until } from '../support/until.js';

const cluster = (action: 'stop' | 'start') =>
  promisify(exec)(`${process.env.TEST_POSTGRES_CLUSTER} ${action}`);

it('plays seeded games through a restart of PostgreSQL', async () => {
  const room = await openRoom({ keepFiles: false });
  const bot = await serve(room);
  const told: string[] = [];
  room.discord.events.on('message', ({ content }) => told.push(content));

  /** A plain restart is so short that it can fall between two actions, and then no player meets it. */
  async function restart() {
    await cluster('stop');
    await until('a player is told', () => told.join().includes('cannot use my database')).finally(() =>
      cluster('start'),
    );
  }

  let actions = 0;
  let restarted: Promise<unknown> | undefined;
  const diaries = await playGames(room, [1, 2, 3, 4], () => {
    if (++actions === 40) restarted = restart();
  });
  await restarted;
  await verify(room.db, diaries);
  expect(told.join()).toContain('cannot use my database');
  expect(await bot.stop()).toBe(0);
});
