import {
  ComponentType,
  MessageFlags,
  Routes,
  TextInputStyle,
  type AutocompleteInteraction,
  type ButtonInteraction,
  type ModalSubmitInteraction,
  type StringSelectMenuInteraction,
} from 'discord.js';
import { describe, expect, it } from 'vitest';
import { buttonRow, startScene } from './scripted-bot.js';

const picture = (name: string) => ({ attachment: Buffer.from(name), name, description: `about ${name}` });

describe('a command', () => {
  it('reaches the bot with its options, and its reply reaches the channel', async () => {
    const { discord, one, two, receive } = await startScene();
    const file = { name: 'partie été.txt', bytes: Buffer.from('1. A5') };
    const [command, answer] = await receive(
      one.run('probe with options', { word: 'hi', count: 3, user: two.user, file }),
    );

    const { options } = command;
    expect([options.getSubcommandGroup(), options.getSubcommand(), command.locale]).toEqual([
      'with',
      'options',
      'fr',
    ]);
    expect([options.getString('word'), options.getInteger('count')]).toEqual(['hi', 3]);
    expect(options.getUser('user')?.displayName).toBe('Two');
    expect(await (await fetch(options.getAttachment('file', true).url)).text()).toBe('1. A5');

    const reply = {
      content: `<@${two.user.id}> @everyone`,
      files: [picture('a.png')],
      withResponse: true,
    } as const;
    const { resource } = await command.reply(reply);
    const message = await discord.shown(answer);
    expect(message).toMatchObject({ id: resource?.message?.id, pinged: [two.user.id], silent: false });
    expect(message.attachments).toMatchObject([
      { name: 'a.png', description: 'about a.png', bytes: Buffer.from('a.png') },
    ]);
    expect(two.messages()).toEqual([message]);
    expect(discord.violations).toEqual([]);
  });

  it('is checked as the client would check it', async () => {
    const { one } = await startScene();
    const run = (options: Record<string, string | number>) => one.run('probe with options', options);
    await expect(one.run('probe')).rejects.toThrow('no command');
    await expect(run({})).rejects.toThrow('requires word');
    await expect(run({ word: 'a', other: 1 })).rejects.toThrow('no option other');
    await expect(run({ word: 'a', side: 'Left' })).rejects.toThrow('value for side');
    await expect(run({ word: 'a', count: 7 })).rejects.toThrow('value for count');
  });

  it('keeps the privacy of its deferral, and pings nobody by filling it in', async () => {
    const { discord, one, two, receive } = await startScene();
    const [command, answer] = await receive(one.run('probe plain'));
    await command.deferReply({ flags: MessageFlags.Ephemeral });
    expect(await answer).toMatchObject({
      kind: 'deferred-reply',
      callbackType: 5,
      message: { loading: true },
    });
    await command.followUp(`<@${one.user.id}>`);
    expect(await discord.shown(answer)).toMatchObject({ loading: false, privateTo: one.user.id, pinged: [] });
    expect([one.messages().length, two.messages().length]).toEqual([1, 0]);
  });

  it('goes unanswered at the deadline, after which its token is dead', async () => {
    const { discord, one, receive } = await startScene({ deadlineMs: 20 });
    const [command, answer] = await receive(one.run('probe plain'));
    expect((await answer).kind).toBe('none');
    await expect(command.reply('late')).rejects.toMatchObject({ status: 404, code: 10062 });
    expect(discord.violations).toEqual([]);
  });

  it('takes one callback, of a type that fits', async () => {
    const { discord, client, one, receive } = await startScene();
    const [command] = await receive(one.run('probe plain'));
    const callback = (type: number) =>
      client.rest.post(Routes.interactionCallback(command.id, command.token), {
        body: { type, data: { content: 'hi', choices: [] } },
      });
    for (const type of [6, 7, 8])
      await expect(callback(type)).rejects.toMatchObject({ status: 400, code: 50035 });
    await callback(4);
    await expect(callback(4)).rejects.toMatchObject({ status: 400, code: 40060 });
    expect(discord.violations).toHaveLength(3);
  });

  it('has a token that lasts 15 minutes', async () => {
    let now = Date.UTC(2026, 0, 1);
    const { one, receive } = await startScene({ now: () => now });
    const [command] = await receive(one.run('probe plain'));
    expect(command.createdTimestamp).toBe(now);
    await command.reply('first');
    now += 15 * 60_000 - 1;
    await command.editReply('second');
    now += 1;
    await expect(command.editReply('third')).rejects.toMatchObject({ status: 401, code: 50027 });
  });

  it('is completed by at most 25 suggestions', async () => {
    const { one, receive } = await startScene();
    const [typing, answer] = await receive<AutocompleteInteraction>(
      one.autocomplete('probe with options', 'word', 'se'),
    );
    expect(typing.options.getFocused()).toBe('se');
    const seed = { name: 'Seed', value: 'seed' };
    await expect(typing.respond(Array(26).fill(seed))).rejects.toMatchObject({ code: 50035 });
    await typing.respond([seed]);
    expect((await answer).choices).toEqual([seed]);
  });
});

describe('a control', () => {
  it('updates its message, replacing files only when new ones are given', async () => {
    const { discord, one, two, receive } = await startScene();
    const [command, first] = await receive(one.run('probe plain'));
    await command.reply({ content: 'old', components: [buttonRow('Go')], files: [picture('a.png')] });
    const old = await discord.shown(first);

    const [click, second] = await receive<ButtonInteraction>(two.click(old, 'Go'));
    await click.update({ components: [], files: [picture('b.png')] });
    expect(await discord.shown(second)).toMatchObject({
      id: old.id,
      content: 'old',
      attachments: [{ name: 'b.png' }],
    });
    await click.editReply('new');
    expect(two.messages()).toMatchObject([
      { content: 'new', components: [], attachments: [{ name: 'b.png' }] },
    ]);
    await expect(two.click(two.messages()[0]!, 'Go')).rejects.toThrow('no button "Go"');

    const [stale] = await receive<ButtonInteraction>(two.click(old, /^G/));
    expect(stale.customId).toBe('id:Go');
  });

  it('on a private message is out of reach of others', async () => {
    const { discord, one, two, receive } = await startScene();
    const [command, answer] = await receive(one.run('probe plain'));
    await command.reply({ components: [buttonRow('Go')], flags: MessageFlags.Ephemeral });
    await expect(two.click(await discord.shown(answer), 'Go')).rejects.toThrow('cannot see');
  });

  it('may be a menu, and open a modal', async () => {
    const { discord, channel, one, post, receive } = await startScene();
    const menu = { type: 3, custom_id: 'menu', options: [{ label: 'A', value: 'a' }] };
    await post(channel.id, { components: [{ type: 1, components: [menu] }] });
    const [pick, opened] = await receive<StringSelectMenuInteraction>(one.pick(one.messages()[0]!, 'a'));
    expect(pick.values).toEqual(['a']);

    const input = { type: ComponentType.TextInput, style: TextInputStyle.Short } as const;
    await pick.showModal({
      custom_id: 'form',
      title: 'Form',
      components: [
        { type: ComponentType.Label, label: 'New', component: { ...input, custom_id: 'new' } },
        { type: ComponentType.Label, label: 'Old', component: { ...input, custom_id: 'old' } },
      ],
    });
    const modal = (await opened).modal!;
    await expect(one.submit(modal, { new: 'x' })).rejects.toThrow('field old');
    const [form] = await receive<ModalSubmitInteraction>(one.submit(modal, { new: 'x', old: 'y' }));
    expect(['new', 'old'].map((id) => form.fields.getTextInputValue(id))).toEqual(['x', 'y']);
    expect(form.isFromMessage()).toBe(true);
    expect(discord.violations).toEqual([]);
  });
});
