import { once } from 'node:events';
import {
  ChannelType,
  InteractionContextType,
  PermissionFlagsBits,
  Routes,
  type ButtonInteraction,
} from 'discord.js';
import { describe, expect, it } from 'vitest';
import { buttonRow, createClient, logIn, PROBE, startScene } from './scripted-bot.js';

describe('where the app is only user-installed', () => {
  it('can answer, with five follow-ups, but not post or edit', async () => {
    const { discord, client, one, post, receive } = await startScene();
    const friend = discord.addUser('Friend', { installed: false });
    const dm = discord.addFriendsDm(one.user, friend);
    expect(discord.as(friend, dm).commands()).toEqual([]);

    const [command, answer] = await receive(discord.as(one.user, dm).run('probe plain'));
    expect(command.context).toBe(InteractionContextType.PrivateChannel);
    expect(command.authorizingIntegrationOwners).toMatchObject({ guildId: null, userId: one.user.id });
    await command.reply({ components: [buttonRow('Go')] });
    for (let sent = 0; sent < 5; sent++) await command.followUp('more');
    await expect(command.followUp('too many')).rejects.toMatchObject({ code: 40094 });

    const message = await discord.shown(answer);
    const edit = client.rest.patch(Routes.channelMessage(dm.id, message.id), { body: { content: 'hi' } });
    await expect(edit).rejects.toMatchObject({ status: 403, code: 50001 });
    await expect(post(dm.id, { content: 'hi' })).rejects.toMatchObject({ status: 403, code: 50001 });

    const [click] = await receive<ButtonInteraction>(discord.as(friend, dm).click(message, 'Go'));
    expect(click.authorizingIntegrationOwners.userId).toBe(one.user.id);
  });

  it('replies privately for a member who may not use external apps', async () => {
    const { discord, one, receive } = await startScene();
    const elsewhere = discord.addChannel(discord.addServer({ botJoined: false }));
    one.user.permissions = ['ViewChannel', 'SendMessages'];
    const [command, answer] = await receive(discord.as(one.user, elsewhere).run('probe plain'));
    expect([command.context, command.guild]).toEqual([InteractionContextType.Guild, null]);
    await command.reply('hi');
    expect((await answer).message?.privateTo).toBe(one.user.id);
  });
});

describe('where the bot is present', () => {
  it('posts in its DM and in a forum post, but not in the forum', async () => {
    const { discord, client, server, one, post, receive } = await startScene();
    const dm = discord.as(one.user, discord.botDm(one.user));
    const [command] = await receive(dm.run('probe plain'));
    expect(command.context).toBe(InteractionContextType.BotDM);
    await client.users.send(one.user.id, 'direct');
    expect(dm.messages()).toMatchObject([{ content: 'direct' }]);

    const forumPost = discord.addForumPost(server);
    const [inPost] = await receive(discord.as(one.user, forumPost).run('probe plain'));
    expect(inPost.channel).toMatchObject({
      type: ChannelType.PublicThread,
      parent: { type: ChannelType.GuildForum },
    });
    const posted = discord.waitFor(({ channelId }) => channelId === forumPost.id);
    await post(forumPost.id, { content: 'unprompted' });
    expect((await posted).content).toBe('unprompted');
    await expect(post(forumPost.parent!.id, { content: 'hi' })).rejects.toMatchObject({ code: 50008 });
  });

  it('offers a restricted command only to members with the permission', async () => {
    const { discord, client, server, channel, one } = await startScene();
    const admin = {
      name: 'admin',
      description: 'd',
      default_member_permissions: `${PermissionFlagsBits.ManageGuild}`,
    };
    await client.rest.put(Routes.applicationGuildCommands(discord.bot.id, server.id), { body: [admin] });
    const manager = discord.as(discord.addUser('Manager', { permissions: ['ManageGuild'] }), channel);
    expect(manager.commands().map(({ path }) => path)).toContain('admin');
    expect(one.commands().map(({ path }) => path)).toEqual(['probe plain', 'probe with options']);
  });

  it('is told nothing true of a channel that it cannot view, except by an interaction there', async () => {
    const { discord, client, channel, one, receive } = await startScene();
    discord.faults.denyBot(channel, ['ViewChannel']);
    const [, hidden] = await once(client, 'channelUpdate');
    expect([hidden.name, hidden.flags.bitfield]).toEqual(['___hidden___', 1 << 17]);
    expect(hidden.permissionsFor(hidden.guild.roles.everyone).has('ViewChannel')).toBe(false);
    const [command, answer] = await receive(one.run('probe plain'));
    await command.reply('hi');
    expect(JSON.parse((await answer).event.json).channel.name).toBe(channel.name);
  });

  it('is held to its permissions', async () => {
    const { discord, channel, one, post, receive } = await startScene();
    const thread = discord.addThread(channel);
    discord.faults.denyBot(channel, ['SendMessages', 'AttachFiles']);
    await expect(post(channel.id, { content: 'hi' })).rejects.toMatchObject({ status: 403, code: 50013 });
    await post(thread.id, { content: 'threads have their own permission' });

    const [command] = await receive(one.run('probe plain'));
    expect(command.appPermissions.missing(['AttachFiles', 'EmbedLinks'])).toEqual(['AttachFiles']);
    await expect(command.reply({ files: [Buffer.alloc(1)] })).rejects.toMatchObject({ code: 50013 });
    await command.reply('a reply needs no permission');

    discord.faults.denyBot(channel, ['ViewChannel']);
    await expect(post(thread.id, { content: 'hi' })).rejects.toMatchObject({ code: 50001 });
    expect(discord.violations).toEqual([]);
  });
});

describe('shards', () => {
  it('get their own servers, and shard 0 the DMs', async () => {
    const { discord, client, one, receive } = await startScene({ shards: 2 }, { shards: 'auto' });
    const second = discord.addServer();
    const [command] = await receive(discord.as(one.user, discord.addChannel(second)).run('probe plain'));
    expect(client.guilds.cache.map(({ shardId }) => shardId)).toEqual([0, 1]);
    expect(command.guildId).toBe(second.id);

    const shards: number[] = [];
    client.ws.on('INTERACTION_CREATE' as never, (_data, shard) => shards.push(shard));
    await receive(discord.as(one.user, discord.botDm(one.user)).run('probe plain'));
    expect(shards).toEqual([0]);
  });

  it('claimed twice get each event twice, and the first answer wins', async () => {
    const { discord, one, receive } = await startScene();
    const rival = createClient(discord.apiUrl);
    await logIn(rival, discord.token, [PROBE]);
    const [[copy], [command]] = await Promise.all([
      once(rival, 'interactionCreate'),
      receive(one.run('probe plain')),
    ]);
    await command.reply('first');
    await expect(copy.reply('second')).rejects.toMatchObject({ code: 40060 });
  });
});
