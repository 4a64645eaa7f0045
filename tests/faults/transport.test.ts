/** The bot's HTTP settings under real discord.js, against faults that discord.js alone gets wrong. */
import { Routes } from 'discord.js';
import { expect, it, onTestFinished } from 'vitest';
import { isRefused, waitAskedBy } from '../../src/discord/errors.js';
import { startHttp } from '../../src/discord/http.js';
import { MINUTE } from '../../src/time.js';
import { startScene } from '../stand-in/scripted-bot.js';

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
