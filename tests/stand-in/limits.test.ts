import { GatewayIntentBits, MessageFlags, Routes } from 'discord.js';
import { describe, expect, it } from 'vitest';
import { buttonRow, createClient, PROBE, startScene } from './scripted-bot.js';

const long = (length: number) => 'x'.repeat(length);
const many = <Item>(length: number, make: (name: string) => Item) =>
  Array.from({ length }, (_, n) => make(`n${n}`));
const row = (...components: object[]) => ({ type: 1, components });
const button = (custom_id: string, label = 'Go') => ({ type: 2, style: 1, custom_id, label });
const menu = (options: object[]) => ({ components: [row({ type: 3, custom_id: 'menu', options })] });

describe('a message', () => {
  it.each<[string, number, (size: number) => object]>([
    ['content', 2000, (size) => ({ content: long(size) })],
    ['rows', 5, (size) => ({ components: many(size, (id) => row(button(id))) })],
    ['buttons in a row', 5, (size) => ({ components: [row(...many(size, (id) => button(id)))] })],
    ['uses of a custom id', 1, (size) => ({ components: many(size, () => row(button('same'))) })],
    ['custom id', 100, (size) => ({ components: [row(button(long(size)))] })],
    ['label', 80, (size) => ({ components: [row(button('id', long(size)))] })],
    ['menu options', 25, (size) => menu(many(size, (value) => ({ label: 'A', value })))],
    ['menu description', 100, (size) => menu([{ label: 'A', value: 'a', description: long(size) }])],
    ['nonce', 25, (size) => ({ content: 'hi', nonce: long(size) })],
  ])('limits %s to %i', async (_name, limit, body) => {
    const { discord, channel, post } = await startScene();
    await post(channel.id, body(limit));
    await expect(post(channel.id, body(limit + 1))).rejects.toMatchObject({ status: 400, code: 50035 });
    expect(discord.violations).toMatchObject([
      { request: `POST /channels/${channel.id}/messages`, code: 50035 },
    ]);
  });

  it('cannot be empty, nor give a button a sign that is no emoji', async () => {
    const { channel, post } = await startScene();
    const withEmoji = (name: string) =>
      post(channel.id, { components: [row({ ...button('id'), emoji: { name } })] });
    await expect(post(channel.id, { content: ' ' })).rejects.toMatchObject({ code: 50006 });
    await expect(withEmoji('→')).rejects.toMatchObject({ code: 50035 });
    await withEmoji('➡️');
  });

  it('limits its files and their alt text', async () => {
    const { one, receive } = await startScene();
    const [command] = await receive(one.run('probe plain'));
    const file = (size: number, altLength = 1) => ({
      attachment: Buffer.alloc(size),
      description: long(altLength),
    });
    await expect(command.reply({ files: many(11, () => file(1)) })).rejects.toMatchObject({ code: 50035 });
    await expect(command.reply({ files: [file(1, 1025)] })).rejects.toMatchObject({ code: 50035 });
    await expect(command.reply({ files: [file(10 * 2 ** 20 + 1)] })).rejects.toMatchObject({
      status: 413,
      code: 40005,
    });
    await command.reply({ files: many(10, () => file(1, 1024)) });
  });

  it('pings only those it names and is allowed to', async () => {
    const { channel, one, two, post } = await startScene();
    const [first, second] = [one.user.id, two.user.id];
    const content = `<@${first}> <@${second}> @everyone`;
    await post(channel.id, { content });
    await post(channel.id, { content, allowed_mentions: { parse: [] } });
    await post(channel.id, {
      content,
      allowed_mentions: { users: [second, '1'] },
      flags: MessageFlags.SuppressNotifications,
    });
    expect(one.messages()).toMatchObject([
      { pinged: [first, second, 'everyone'], silent: false },
      { pinged: [] },
      { pinged: [second], silent: true },
    ]);
    const both = { content, allowed_mentions: { parse: ['users'], users: [first] } };
    await expect(post(channel.id, both)).rejects.toMatchObject({ code: 50035 });
  });

  it('can be stripped of its bytes and forgotten, to save memory', async () => {
    const { one, receive } = await startScene({ keepFiles: false, history: 1 });
    const [command] = await receive(one.run('probe plain'));
    await command.reply({ components: [buttonRow('Go')] });
    await command.followUp({ files: [Buffer.alloc(9)] });
    expect(one.messages()).toMatchObject([{ attachments: [{ size: 9, bytes: Buffer.alloc(0) }] }]);
  });
});

describe('a command definition', () => {
  const named = (name: string, more: object = {}) => ({ name, description: 'd', ...more });
  const withOptions = (...options: object[]) => named('c', { options });
  const choices = many(25, (value) => ({ name: 'a', name_localizations: { fr: long(100) }, value }));

  it.each<[string, object]>([
    ['lower case', named('Upper')],
    ['<=100', named('c', { description_localizations: { fr: long(101) } })],
    ['description_localizations', named('c', { description_localizations: { sw: 'a' } })],
    ['<=25', withOptions(...many(26, (name) => named(name, { type: 1 })))],
    [
      'required options come first',
      withOptions(named('a', { type: 3 }), named('b', { type: 3, required: true })),
    ],
    ['excludes choices', withOptions(named('a', { type: 3, autocomplete: true, choices }))],
    ['a group holds subcommands', withOptions(named('a', { type: 2, options: [named('b', { type: 2 })] }))],
    ['8000', withOptions(...many(4, (name) => named(name, { type: 3, choices })))],
    ['user install is off', named('c', { integration_types: [0, 1] })],
  ])('is refused for: %s', async (reason, command) => {
    const { discord, client } = await startScene({ userInstall: false });
    const put = client.rest.put(Routes.applicationCommands(discord.bot.id), { body: [command] });
    await expect(put).rejects.toMatchObject({ code: 50035 });
    expect(discord.violations[0]?.reason).toContain(reason);
  });

  it('is read back with its translations only on request', async () => {
    const { client } = await startScene();
    const read = async (withLocalizations: boolean) =>
      (await client.application!.commands.fetch({ withLocalizations })).first()?.descriptionLocalizations;
    expect(await read(false)).toBeNull();
    expect(await read(true)).toEqual(PROBE.description_localizations);
  });
});

describe('logging in', () => {
  it('needs the right token', async () => {
    const { discord } = await startScene();
    await expect(createClient(discord.apiUrl).login('wrong')).rejects.toMatchObject({ code: 'TokenInvalid' });
    expect(discord.refusals).toMatchObject([{ status: 401 }]);
  });

  it('is refused with a privileged intent', async () => {
    const { discord } = await startScene();
    const client = createClient(discord.apiUrl, { intents: [GatewayIntentBits.MessageContent] });
    await expect(client.login(discord.token)).rejects.toThrow('disallowed intents');
    expect(discord.violations).toMatchObject([{ code: 4014 }]);
  });
});
