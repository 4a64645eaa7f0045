import { once } from 'node:events';
import {
  ChannelType,
  Routes,
  SlashCommandBuilder,
  SnowflakeUtil,
  type APIMessage,
  type APIThreadChannel,
} from 'discord.js';
import { describe, expect, it } from 'vitest';
import type { StandInOptions } from '../../src/stand-in/index.js';
import { createClient, logIn, PROBE, startScene } from './scripted-bot.js';

const HOUR = 3_600_000;

async function startThreadScene(options?: StandInOptions) {
  const scene = await startScene(options);
  const open = async (body: object, messageId?: string, channelId = scene.channel.id) =>
    (await scene.client.rest.post(Routes.threads(channelId, messageId), { body })) as APIThreadChannel;
  const edit = (id: string, body: object) => scene.client.rest.patch(Routes.channel(id), { body });
  return { ...scene, open, edit };
}

describe('a thread', () => {
  it("opened from a message takes the message's id, once, and its interactions name its parent", async () => {
    const { discord, client, channel, one, post, open, receive } = await startThreadScene();
    const { id } = (await post(channel.id, { content: 'card' })) as APIMessage;
    const created = once(client, 'threadCreate');
    expect(await open({ name: 'Game' }, id)).toMatchObject({ id, type: ChannelType.PublicThread });
    expect(await created).toMatchObject([{ id, name: 'Game' }, expect.anything()]);
    await expect(open({ name: 'Again' }, id)).rejects.toMatchObject({ code: 160004 });

    const [thread] = discord.threads(channel);
    await client.rest.put(Routes.threadMembers(id, one.user.id));
    expect([...thread!.members]).toEqual([discord.bot.id, one.user.id]);
    const [command] = await receive(discord.as(one.user, thread!).run('probe plain'));
    expect(command.channel).toMatchObject({ id, parentId: channel.id });
  });

  it('opened without a message is private unless told otherwise, and only its members see it', async () => {
    const { discord, client, one, two, open, post } = await startThreadScene();
    expect(await open({ name: 'Open', type: 11 })).toMatchObject({ type: ChannelType.PublicThread });
    const { id, type } = await open({ name: 'Closed' });
    expect(type).toBe(ChannelType.PrivateThread);
    await client.rest.put(Routes.threadMembers(id, one.user.id));
    await post(id, { content: 'hi' });
    const [member, outsider] = [one, two].map(({ user }) => discord.as(user, discord.channel(id)!));
    expect([member!.messages().length, outsider!.messages().length]).toEqual([1, 0]);
    await expect(outsider!.run('probe plain')).rejects.toThrow('cannot see');
  });

  it('needs a name, a text channel and the permission', async () => {
    const { discord, channel, open } = await startThreadScene();
    const body = { name: 'Game', type: 11 };
    for (const wrong of [{ name: ' ' }, { name: 'x'.repeat(101) }, { auto_archive_duration: 61 }]) {
      await expect(open({ ...body, ...wrong })).rejects.toMatchObject({ code: 50035 });
    }
    const thread = await open(body);
    await expect(open(body, undefined, thread.id)).rejects.toMatchObject({ code: 50024 });
    discord.faults.denyBot(channel, ['CreatePublicThreads']);
    await expect(open(body)).rejects.toMatchObject({ code: 50013 });
  });

  it('can be archived by its creator, but deleted only with Manage Threads', async () => {
    const { discord, client, channel, one, open, edit } = await startThreadScene();
    const { id } = await open({ name: 'Game', type: 11 });
    await expect(edit(discord.addThread(channel).id, { archived: true })).rejects.toMatchObject({
      code: 50013,
    });
    await edit(id, { archived: true });
    await expect(edit(id, { archived: true })).rejects.toMatchObject({ code: 50083 });
    await expect(client.rest.put(Routes.threadMembers(id, one.user.id))).rejects.toMatchObject({
      code: 50083,
    });
    await expect(client.rest.delete(Routes.channel(id))).rejects.toMatchObject({ code: 50013 });
    discord.faults.allowBot(channel, ['ManageThreads']);
    await client.rest.delete(Routes.channel(id));
    await expect(client.rest.get(Routes.channel(id))).rejects.toMatchObject({ code: 10003 });
  });

  it('archives when idle, after which a new client hears of its deletion only by the raw event', async () => {
    let now = Date.now();
    const { discord, open } = await startThreadScene({ now: () => now });
    const { id } = await open({ name: 'Game', type: 11, auto_archive_duration: 60 });
    now += 2 * HOUR;
    const restarted = createClient(discord.apiUrl);
    await logIn(restarted, discord.token, [PROBE]);
    expect(restarted.channels.cache.has(id)).toBe(false);
    discord.faults.deleteChannel(discord.channel(id)!);
    expect((await once(restarted.ws, 'THREAD_DELETE'))[0]).toMatchObject({ id });
  });
});

describe('an interaction', () => {
  it("bears the stand-in's time in its id, even when the clock steps back", async () => {
    let now = Date.now();
    const { one, receive } = await startScene({ now: () => now });
    for (const step of [HOUR, -2 * HOUR]) {
      now += step;
      const [command, answer] = await receive(one.run('probe plain'));
      await command.reply('hi');
      expect([command.id, (await answer).message!.id].map((id) => SnowflakeUtil.timestampFrom(id))).toEqual([
        now,
        now,
      ]);
    }
  });

  it("gives a user's three names, and only a channel that they can see", async () => {
    const { discord, client, server, channel, receive } = await startScene();
    const command = new SlashCommandBuilder()
      .setName('where')
      .setDescription('-')
      .addChannelOption((one) =>
        one.setName('in').setDescription('-').addChannelTypes(ChannelType.GuildText),
      );
    await client.rest.put(Routes.applicationCommands(discord.bot.id), { body: [command] });
    const user = discord.addUser('South', { username: 'south_1', nickname: 'Sud' });
    const actor = discord.as(user, channel);
    const [received] = await receive(actor.run('where', { in: channel }));
    expect(received.options.getChannel('in')?.id).toBe(channel.id);
    expect(received.member).toMatchObject({
      nickname: 'Sud',
      user: { username: 'south_1', globalName: 'South' },
    });

    const hidden = discord.addChannel(server, 'staff', { hiddenFrom: [user] });
    await expect(actor.run('where', { in: hidden })).rejects.toThrow('not offered');
    await expect(actor.run('where', { in: discord.addThread(channel) })).rejects.toThrow('does not accept');
    await expect(discord.as(user, discord.addThread(hidden)).run('where')).rejects.toThrow('cannot see');
  });
});
