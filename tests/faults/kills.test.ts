import { expect, it } from 'vitest';
import { playThroughKills } from '../../harness/kills.js';
import { verify } from '../../harness/verify.js';
import { serve } from '../support/processes.js';
import { openRoom } from '../support/room.js';

it('loses and doubles no move through kill -9 at random moments', { timeout: 400_000 }, async () => {
  const { discord, db, url } = await openRoom({ keepFiles: false });
  const { diaries } = await playThroughKills(discord, { url, kills: 4, tables: 3, seed: 1 });
  expect((await verify(db, diaries)).games).toBeGreaterThanOrEqual(3);
});

it("posts the computer's reply that was due when the process died", async () => {
  const room = await openRoom();
  const bot = await serve(room);
  await room.south.run('play', { level: 6, first: 'me' });
  await room.south.move('6L');
  await bot.stop('SIGKILL');
  expect((await room.game()).history.turns).toHaveLength(1);
  await serve(room);
  expect((await room.said(/Mraha \(level 6\) (plays|sows)/)).pinged).toEqual([room.south.id]);
});

it('finishes what is in flight on SIGTERM', async () => {
  const room = await openRoom({ deadlineMs: 60_000 });
  const bot = await serve(room);
  await room.startGame();
  const hold = room.discord.faults.hold('callback');
  const answer = room.south.move('6L');
  await hold.reached;
  const stopped = bot.stop('SIGTERM');
  await expect.poll(bot.output).toContain('finishing what is in flight');
  hold.release();

  expect((await answer).content).toContain('-# `A6L*`');
  expect(await stopped).toBe(0);
  expect(await room.delivery()).toMatchObject({ state: 'delivered', message_id: (await answer).id });
});
