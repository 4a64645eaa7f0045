import { createCanvas } from '@napi-rs/canvas';
import {
  Client,
  ComponentType,
  GatewayIntentBits,
  MessageFlags,
  TextInputStyle,
  type ChatInputCommandInteraction,
  type Interaction,
} from 'discord.js';
import { onTestFinished } from 'vitest';
import { startPlayground, type Playground } from '../../src/playground/server.js';
import { buttonRow, logIn } from '../stand-in/scripted-bot.js';

const [STRING, INTEGER, BOOLEAN, USER, CHANNEL, ATTACHMENT] = [3, 4, 5, 6, 7, 11];

function part(type: number, name: string, description: string, more: object = {}): object {
  return { type, name, description, description_localizations: { fr: `${description} (fr)` }, ...more };
}

const subcommand = (name: string, description: string, ...options: object[]) =>
  part(1, name, description, { options });

const RULES = [
  { name: 'Comoros', name_localizations: { fr: 'Îles Comores' }, value: 'comoros' },
  { name: 'Zanzibar', value: 'zanzibar' },
];

const MOVES = [
  { name: 'A5 · enter left', value: '5L' },
  { name: 'A6 · enter right', value: '6R' },
];

const TOY = part(1, 'mraha', 'A toy', {
  options: [
    subcommand(
      'challenge',
      'Challenge someone',
      part(USER, 'user', 'Whom'),
      part(STRING, 'rules', 'Which rules', { choices: RULES }),
    ),
    subcommand(
      'move',
      'Play a move',
      part(STRING, 'move', 'Which move', { required: true, autocomplete: true }),
    ),
    subcommand(
      'play',
      'Play the computer',
      part(INTEGER, 'level', 'From 1 to 6', { max_value: 6 }),
      part(BOOLEAN, 'rated', 'Rated'),
      part(CHANNEL, 'in', 'Where'),
    ),
    subcommand('thread', 'Open a thread', part(USER, 'user', 'Whom to ping there')),
    subcommand(
      'create',
      'Name something',
      part(STRING, 'name', 'Its name'),
      part(STRING, 'rules', 'Which rules', { choices: RULES }),
    ),
    subcommand('learn', 'Take the course'),
    subcommand('pick', 'Pick members'),
    subcommand('say', 'Repeat', part(STRING, 'text', 'What', { required: true })),
    subcommand('import', 'Read a record', part(ATTACHMENT, 'file', 'The record')),
    part(2, 'me', 'About you', { options: [subcommand('language', 'Choose a language')] }),
  ],
});

function picture(): Buffer {
  const canvas = createCanvas(960, 600);
  Object.assign(canvas.getContext('2d'), { fillStyle: '#b9783f' }).fillRect(0, 0, 960, 600);
  return canvas.toBuffer('image/png');
}

async function answerCommand(command: ChatInputCommandInteraction): Promise<unknown> {
  const { options } = command;
  const name = options.getSubcommand();
  if (name === 'say') return command.reply(options.getString('text', true).replaceAll('¶', '\n'));
  if (name === 'pick')
    return command.reply({
      components: [
        { type: 1, components: [{ type: ComponentType.UserSelect, custom_id: 'members', max_values: 2 }] },
      ],
    });
  if (name === 'thread') {
    const { resource } = await command.reply({ content: 'A card', withResponse: true });
    const thread = await resource!.message!.startThread({ name: 'A game' });
    return thread.send({ content: `To ${options.getUser('user')}`, components: [buttonRow('Go')] });
  }
  if (name === 'learn') {
    const menu = {
      type: 3,
      custom_id: 'menu',
      options: MOVES.map(({ name, value }) => ({ label: name, value })),
    };
    await command.deferReply({ flags: MessageFlags.Ephemeral });
    return command.editReply({
      content: `Lesson in ${command.locale}`,
      files: [{ attachment: picture(), name: 'board.png', description: 'A board' }],
      components: [buttonRow('Next'), { type: 1, components: [menu] }],
    });
  }
  if (name === 'import') {
    const file = options.getAttachment('file');
    if (file) return command.reply({ files: [{ attachment: file.url, name: `copy of ${file.name}` }] });
    const component = {
      type: ComponentType.TextInput,
      custom_id: 'text',
      style: TextInputStyle.Paragraph,
    } as const;
    return command.showModal({
      custom_id: 'form',
      title: 'Paste',
      components: [{ type: ComponentType.Label, label: 'Record', component }],
    });
  }
  const given = (options.data[0]?.options ?? [])
    .filter(({ value }) => value !== undefined)
    .map((option) => `${option.name}=${option.user ?? option.value}`);
  return command.reply({ content: [name, ...given].join(' '), components: [buttonRow('Accept')] });
}

async function answer(interaction: Interaction): Promise<unknown> {
  if (interaction.isChatInputCommand()) return answerCommand(interaction);
  if (interaction.isAutocomplete()) {
    return interaction.respond(
      MOVES.filter(({ value }) => value.startsWith(interaction.options.getFocused())),
    );
  }
  if (interaction.isButton())
    return interaction.update(`${interaction.customId} by ${interaction.user.displayName}`);
  if (interaction.isUserSelectMenu())
    return interaction.update(`picked ${interaction.users.map((user) => user.displayName)}`);
  if (interaction.isStringSelectMenu()) return interaction.update(`picked ${interaction.values[0]}`);
  return (
    interaction.isModalSubmit() && interaction.reply(`pasted ${interaction.fields.getTextInputValue('text')}`)
  );
}

/** A playground whose bot echoes what it is given, and uses every kind of control once. */
export async function launchToyPlayground(): Promise<Playground> {
  const playground = await startPlayground({ port: 0 });
  const client = new Client({ intents: [GatewayIntentBits.Guilds], rest: { api: playground.apiUrl } });
  await logIn(client.on('interactionCreate', answer), playground.token, [TOY]);
  return { ...playground, close: () => client.destroy().then(playground.close) };
}

/** One that closes with the test. */
export async function startToyPlayground(): Promise<Playground> {
  const playground = await launchToyPlayground();
  onTestFinished(playground.close);
  return playground;
}
