import { once } from 'node:events';
import { Agent, get } from 'node:http';
import { Routes } from 'discord.js';
import { describe, expect, it, onTestFinished } from 'vitest';
import { startStandIn } from '../../src/stand-in/index.js';
import { createClient, PROBE, startScene } from './scripted-bot.js';

describe('an application', () => {
  it('whose commands a server installed without the bot looks present, but cannot post', async () => {
    const { discord, one, post, receive } = await startScene();
    const server = discord.addServer({ botJoined: false, commandsInstalled: true });
    const channel = discord.addChannel(server);
    const [command] = await receive(discord.as(one.user, channel).run('probe plain'));
    expect([command.authorizingIntegrationOwners.guildId, command.guild]).toEqual([server.id, null]);
    await expect(post(channel.id, { content: 'hi' })).rejects.toMatchObject({ status: 403, code: 50001 });
  });

  it('tells its default install settings, and must keep its entry point', async () => {
    const defaultInstall = { scopes: ['applications.commands'], permissions: [] };
    const discord = await startStandIn({ entryPoint: true, defaultInstall });
    onTestFinished(() => discord.close());
    const rest = createClient(discord.apiUrl).rest.setToken(discord.token);
    expect(await rest.get(Routes.currentApplication())).toMatchObject({
      integration_types_config: { 0: { oauth2_install_params: { scopes: ['applications.commands'] } } },
    });
    const route = Routes.applicationCommands(discord.bot.id);
    await expect(rest.put(route, { body: [PROBE] })).rejects.toMatchObject({ code: 50240 });
    await rest.put(route, { body: [PROBE, ...((await rest.get(route)) as object[])] });
    expect(discord.registered().map(({ name }) => name)).toEqual(['probe', 'launch']);
  });
});

describe('a request', () => {
  it('can be refused with a chosen code, which leaves its interaction open', async () => {
    const { discord, one, receive } = await startScene();
    discord.faults.refuse('upload', 400001);
    const [command, answer] = await receive(one.run('probe plain'));
    await expect(command.reply({ files: [Buffer.alloc(1)] })).rejects.toMatchObject({ code: 400001 });
    await command.reply('text');
    expect((await answer).message?.content).toBe('text');
  });

  it('that is delayed arrives after one that is not', async () => {
    const { discord, server, channel, post } = await startScene();
    const arrivals: string[] = [];
    discord.events.on('message', ({ content }) => arrivals.push(content));
    discord.faults.delay(({ params }) => params[0] === channel.id, 300);
    await Promise.all([
      post(channel.id, { content: 'slow' }),
      post(discord.addChannel(server).id, { content: 'quick' }),
    ]);
    expect(arrivals).toEqual(['quick', 'slow']);
  });

  it('is known to be the first on its connection, which is given no hint to stay open', async () => {
    const discord = await startStandIn();
    onTestFinished(() => discord.close());
    const colds: boolean[] = [];
    discord.onRequest(({ isCold }) => colds.push(isCold));
    const agent = new Agent({ keepAlive: true, maxSockets: 1 });
    const ask = () =>
      once(
        get(
          `${discord.apiUrl}/v10/users/@me`,
          { agent, headers: { authorization: `Bot ${discord.token}` } },
          (reply) => reply.resume(),
        ),
        'response',
      );
    const [[reply]] = await Promise.all([ask(), ask()]);
    expect([colds, reply.headers['keep-alive']]).toEqual([[true, false], undefined]);
  });
});

describe('rate limits', () => {
  const HOUR = 3_600_000;

  async function startLimited(rateLimits: object) {
    const scene = await startScene({ rateLimits });
    const send = (channelId: string) =>
      fetch(`${scene.discord.apiUrl}/v10${Routes.channelMessages(channelId)}`, {
        method: 'POST',
        headers: { authorization: `Bot ${scene.discord.token}` },
        body: JSON.stringify({ content: 'hi' }),
      });
    return { ...scene, send };
  }

  it("count each channel's posts apart, and say so in headers that discord.js obeys", async () => {
    const { discord, client, server, channel, post, send } = await startLimited({
      posts: { requests: 3, perMs: HOUR },
    });
    expect((await send(channel.id)).headers.get('x-ratelimit-remaining')).toBe('2');
    for (const content of ['second', 'last']) await post(channel.id, { content });
    client.rest.options.rejectOnRateLimit = () => true;
    await expect(post(channel.id, { content: 'held back' })).rejects.toMatchObject({
      limit: 3,
      global: false,
    });
    expect(discord.refusals).toEqual([]);
    expect((await send(channel.id)).status).toBe(429);
    expect((await send(discord.addChannel(server).id)).status).toBe(200);
  });

  it('count all of the clients together globally, but not their answers to interactions', async () => {
    const { channel, one, receive, send } = await startLimited({ global: { requests: 5, perMs: HOUR } });
    // Logging in and registering took two.
    const replies = await Promise.all([1, 2, 3, 4].map(() => send(channel.id)));
    expect(replies.filter(({ headers }) => headers.has('x-ratelimit-global'))).toMatchObject([
      { status: 429 },
    ]);
    const [command] = await receive(one.run('probe plain'));
    await command.reply('hi');
    expect((await command.followUp('more')).content).toBe('more');
  });
});
