/** The bot's HTTP settings under real discord.js, against faults that discord.js alone gets wrong. */
import { Routes } from 'discord.js';
import { expect, it, onTestFinished } from 'vitest';
import { isRefused, waitAskedBy } from '../../src/discord/errors.js';
import { startHttp } from '../../src/discord/http.js';
import type { StandIn } from '../../src/stand-in/index.js';
import { MINUTE } from '../../src/time.js';
import { startScene } from '../stand-in/scripted-bot.js';
import { openTable } from '../support/table.js';
import { openTournament } from '../support/tournaments.js';

async function openScene() {
  const scene = await startScene();
  const http = startHttp({ keepWarmAfter: MINUTE, slowUpload: Infinity }, scene.discord);
  onTestFinished(() => http.close());
  Object.assign(scene.client.rest.options, http.restOptions);
  return scene;
}

const failureOf = (request: Promise<unknown>) =>
  request.then(
    () => expect.unreachable(),
    (error) => error,
  );

it('sends an answer once more when its connection is closed in good order, but never a follow-up', async () => {
  const { discord, one, receive } = await openScene();
  const [command] = await receive(one.run('probe plain'));
  discord.faults.fail('callback', { status: 'closed' });
  await command.reply({ content: 'answer', files: [Buffer.alloc(9)] });
  discord.faults.fail('follow-up', { status: 'closed', applied: true });
  expect(isRefused(await failureOf(command.followUp('more')))).toBe(false);
  expect(one.messages()).toMatchObject([
    { content: 'answer', attachments: [{ size: 9 }] },
    { content: 'more' },
  ]);

  const closing = discord.faults.fail('edit-reply', { status: 'closed', times: Infinity });
  await failureOf(command.editReply('again'));
  expect(closing.hits).toBe(2);
});

it.each(['post', 'edit'] as const)(
  'gives up on a ten-minute limit on a %s, also when its own budget is spent',
  async (route) => {
    const { discord, client, channel, post } = await openScene();
    const { id } = (await post(channel.id, { content: 'card' })) as { id: string };
    // The next request is the last that discord.js allows itself in this second.
    Object.assign(client.rest, { globalRemaining: 1, globalReset: Date.now() + 900 });
    discord.faults.fail(route, { status: 429, retryAfterMs: 10 * MINUTE, scope: 'shared' });
    const body = { content: 'news' };
    const error = await failureOf(
      route === 'post'
        ? post(channel.id, body)
        : client.rest.patch(Routes.channelMessage(channel.id, id), { body }),
    );
    expect(error.global).toBe(true);
    expect(waitAskedBy(error)).toBeGreaterThanOrEqual(10 * MINUTE);
  },
);

it.each([401, 403, 404])(
  "takes a proxy's page of HTML with status %i for an outage, and keeps its token",
  async (status) => {
    const { discord, channel, one, post } = await openScene();
    discord.faults.fail('post', { status });
    const error = await failureOf(post(channel.id, { content: 'lost' }));
    expect([isRefused(error), error.message]).toEqual([
      false,
      expect.stringContaining('a proxy or firewall'),
    ]);
    await post(channel.id, { content: 'sent' });
    expect(one.messages()).toMatchObject([{ content: 'sent' }]);
  },
);

const TEN_MINUTES = { status: 429, retryAfterMs: 10 * MINUTE, scope: 'shared' } as const;

it('posts a result when a long rate limit has ended, and does not ask before', async () => {
  const table = await openTable();
  await table.startGame({ pace: '10m' });
  await table.play('A6L a5R');
  table.discord.faults.expireTokens();
  const limit = table.discord.faults.fail('post', { ...TEN_MINUTES, times: Infinity });
  await table.skip(11 * MINUTE);
  await expect.poll(async () => (await table.delivery()).due_at - table.now()).toBeGreaterThan(9 * MINUTE);
  const asked = limit.hits;
  await table.skip(9 * MINUTE);
  expect(limit.hits).toBe(asked);
  limit.stop();
  await table.skip(2 * MINUTE);
  await table.said(/ran out of time/);
});

it("asks for a match's thread again only when Discord said to", async () => {
  const table = await openTournament(2, { format: 'knockout' });
  const limit = table.discord.faults.fail(['start-thread', 'start-message-thread'], TEN_MINUTES);
  await table.organiser.run('tournament start');
  await expect.poll(async () => (await table.games()).length).toBe(1);
  await expect.poll(async () => (await table.delivery()).due_at - table.now()).toBeGreaterThan(9 * MINUTE);
  await table.skip(9 * MINUTE);
  expect([limit.hits, (await table.game()).thread]).toEqual([1, 'wanted']);
  await table.skip(2 * MINUTE);
  await expect.poll(async () => (await table.game()).thread).toBe('opened');
});

it.each([
  ['a rate limit', ({ faults }: StandIn) => faults.fail('start-message-thread', TEN_MINUTES)],
  ['too many threads', ({ faults }: StandIn) => faults.refuse('start-message-thread', 160006)],
])('plays a game in its channel after %s, and blames no permission', async (_, breakThreads) => {
  const table = await openTable();
  breakThreads(table.discord);
  await table.startGame({ thread: true });
  await table.discord.waitFor(({ attachments, privateTo }) => attachments.length > 0 && !privateTo);
  await expect.poll(table.bot.services.outbox.load).toBe(0);
  expect((await table.game()).place.channelId).toBe(table.channel.id);
  expect(table.publicMessages().filter(({ content }) => content.includes('Public Threads'))).toEqual([]);
});
