import { expect, it } from 'vitest';
import { verify } from '../../harness/verify.js';
import { seededRandom } from '../../src/random.js';
import { expectPng } from '../support/player.js';
import { openTable } from '../support/table.js';
import { playGames } from '../support/trial.js';

it('plays seeded games with every event delivered twice', async () => {
  const table = await openTable({ keepFiles: false });
  table.discord.faults.deliverTwice(true);
  const { moves } = await verify(table.db, await playGames(table, [1, 3]));
  expect(table.outcomes.filter((outcome) => outcome === 'repeated').length).toBeGreaterThanOrEqual(moves);
});

it('plays seeded games through gateway drops with replay', async () => {
  const table = await openTable({ keepFiles: false });
  let actions = 0;
  let drops = 0;
  const diaries = await playGames(table, [4, 6], () => {
    if (++actions % 12 === 8 && drops++ < 3) table.discord.faults.dropGateway();
  });
  await verify(table.db, diaries);
  expect(drops).toBeGreaterThan(1);
});

it.each([429, 500, 502])(
  'plays seeded games while Discord answers %i, before or after acting',
  async (status) => {
    const table = await openTable({ keepFiles: false, deadlineMs: 1000 });
    const random = seededRandom(status);
    const diaries = await playGames(table, [status - 1, status], () => {
      if (random() > 0.1) return;
      // Five in a row outlast the retries of discord.js.
      const failure = { status, times: random() < 0.3 ? 5 : 1, applied: status !== 429 && random() < 0.5 };
      table.discord.faults.fail(['callback', 'follow-up', 'edit-reply', 'post', 'edit'], failure);
      table.jump(5000);
    });
    await verify(table.db, diaries);
    // Whether any fault outlasts the retries depends on the timing.
    table.allowErrors(new RegExp(`"status":${status}`));
  },
);

it('posts once when Discord takes an unprompted post and then answers 5xx', async () => {
  const table = await openTable();
  await table.startGame({ pace: '30s' });
  await table.restart();
  const failing = table.discord.faults.fail('post', { status: 502, applied: true });
  await table.skip(6 * 60_000);
  await expect.poll(table.game).toMatchObject({ ending: { winner: null } });
  await expect.poll(table.delivery).toMatchObject({ state: 'delivered' });
  expect(failing.hits).toBe(1);
  expect(table.publicMessages().filter(({ content }) => content.includes('called off'))).toHaveLength(1);
});

it('posts the board of a move that arrived past its deadline', async () => {
  const table = await openTable({ deadlineMs: 1500 });
  await table.startGame();
  const restore = table.discord.faults.takeGatewayDown();
  expect((await table.south.actor.run('mraha move', { move: '6L' })).kind).toBe('none');
  restore();
  expectPng(await table.said('-# `A6L*`'));
});
