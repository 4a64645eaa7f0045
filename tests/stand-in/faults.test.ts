import { once } from 'node:events';
import { Routes, type Interaction } from 'discord.js';
import { describe, expect, it, vi } from 'vitest';
import { startScene } from './scripted-bot.js';

const PATIENTLY = { timeout: 30_000 };

describe('the gateway', () => {
  it('can deliver an interaction twice, or again later', async () => {
    const { discord, client, one, receive } = await startScene();
    const ids: string[] = [];
    client.on('interactionCreate', ({ id }) => ids.push(id));
    discord.faults.deliverTwice(true);
    const [first, answer] = await receive(one.run('probe plain'));
    await first.reply('hi');
    discord.faults.deliverTwice(false);
    discord.faults.redeliver(await answer);
    void one.run('probe plain');
    await vi.waitUntil(() => ids.at(-1) !== first.id, PATIENTLY);
    expect(ids.slice(0, -1)).toEqual([first.id, first.id, first.id]);
  });

  it('replays in order what was missed while it was down', async () => {
    const { discord, client, one } = await startScene();
    const words: unknown[] = [];
    client.on(
      'interactionCreate',
      (one: Interaction) => one.isChatInputCommand() && words.push(one.options.getString('word')),
    );
    const resumed = once(client, 'shardResume');
    const restore = discord.faults.takeGatewayDown();
    for (const word of ['a', 'b', 'c']) void one.run('probe with options', { word });
    await expect(discord.ready(1500)).rejects.toThrow('waited');
    expect(words).toEqual([]);
    restore();
    await resumed;
    await vi.waitUntil(() => words.length === 3, PATIENTLY);
    expect(words).toEqual(['a', 'b', 'c']);

    discord.faults.dropGateway();
    await once(client, 'shardResume');
    expect(words).toHaveLength(3);
  });
});

describe('a request', () => {
  it.each([429, 503])('answered %i is retried, and lands once', async (status) => {
    const { discord, channel, one, post } = await startScene();
    const failing = discord.faults.fail('post', { status, times: 2 });
    await post(channel.id, { content: 'hi' });
    expect([failing.hits, one.messages().length]).toEqual([2, 1]);
  });

  it('that failed after taking effect lands twice, unless its nonce is enforced', async () => {
    const { discord, channel, one, post } = await startScene();
    for (const enforce_nonce of [false, true]) {
      discord.faults.fail('post', { status: 502, applied: true });
      await post(channel.id, { content: `${enforce_nonce}`, nonce: `${enforce_nonce}`, enforce_nonce });
    }
    expect(one.messages().map(({ content }) => content)).toEqual(['false', 'false', 'true']);
  });

  it('that is held has no effect until released', async () => {
    const { discord, one, receive } = await startScene();
    const hold = discord.faults.hold(
      ({ route, json }) => route === 'callback' && JSON.stringify(json).includes('held'),
    );
    const [command, answer] = await receive(one.run('probe plain'));
    const replied = command.reply('held');
    await hold.reached;
    expect(one.messages()).toEqual([]);
    hold.release();
    await replied;
    expect((await answer).message?.content).toBe('held');
  });

  it('that is held and discarded never takes effect', async () => {
    const { discord, channel, one, post } = await startScene();
    const hold = discord.faults.hold('post');
    const posting = post(channel.id, { content: 'lost' });
    await hold.reached;
    discord.faults.fail('post', { status: 500, times: Infinity });
    hold.discard();
    await expect(posting).rejects.toThrow();
    expect(one.messages()).toEqual([]);
  });
});

describe('a place', () => {
  it('can lose a message, a thread or a channel', async () => {
    const { discord, client, channel, one, post, receive } = await startScene();
    const [command, answer] = await receive(one.run('probe plain'));
    await command.reply('hi');
    discord.faults.deleteMessage(await discord.shown(answer));
    await expect(command.editReply('again')).rejects.toMatchObject({ status: 404, code: 10008 });

    for (const [gone, event] of [
      [discord.addThread(channel), 'threadDelete'],
      [channel, 'channelDelete'],
    ] as const) {
      discord.faults.deleteChannel(gone);
      expect(await once(client, event)).toMatchObject([{ id: gone.id }]);
      await expect(post(gone.id, { content: 'hi' })).rejects.toMatchObject({ status: 404, code: 10003 });
    }
  });

  it('that is archived refuses edits until a post reopens it, unless it is locked', async () => {
    const { discord, client, channel, post } = await startScene();
    const thread = discord.addThread(channel);
    const { id } = (await post(thread.id, { content: 'hi' })) as { id: string };
    const edit = () =>
      client.rest.patch(Routes.channelMessage(thread.id, id), { body: { content: 'edited' } });
    discord.faults.setThread(thread, 'archived');
    await expect(edit()).rejects.toMatchObject({ code: 50083 });
    await post(thread.id, { content: 'reopens' });
    await edit();
    discord.faults.setThread(thread, 'locked');
    await expect(post(thread.id, { content: 'hi' })).rejects.toMatchObject({ code: 160005 });
  });

  it('tells an outage from a removal', async () => {
    const { discord, client, server, channel, post } = await startScene();
    for (const [state, event] of [
      ['unavailable', 'guildUnavailable'],
      ['joined', 'guildAvailable'],
      ['removed', 'guildDelete'],
    ] as const) {
      discord.faults.setServer(server, state);
      expect(await once(client, event)).toMatchObject([{ id: server.id }]);
    }
    await expect(post(channel.id, { content: 'hi' })).rejects.toMatchObject({ code: 50001 });
  });
});
