import { once } from 'node:events';
import {
  ActionRowBuilder,
  ButtonBuilder,
  ButtonStyle,
  Client,
  GatewayIntentBits,
  Routes,
  SlashCommandBuilder,
  type ChatInputCommandInteraction,
  type ClientOptions,
  type Interaction,
} from 'discord.js';
import { onTestFinished } from 'vitest';
import { startStandIn, type Answer, type StandInOptions } from '../../src/stand-in/index.js';

export const PROBE = new SlashCommandBuilder()
  .setName('probe')
  .setDescription('Try something')
  .setDescriptionLocalization('fr', 'Essayer')
  .addSubcommand((command) => command.setName('plain').setDescription('No options'))
  .addSubcommandGroup((group) =>
    group
      .setName('with')
      .setDescription('A group')
      .addSubcommand((command) =>
        command
          .setName('options')
          .setDescription('Every kind')
          .addStringOption((one) =>
            one.setName('word').setDescription('-').setRequired(true).setAutocomplete(true),
          )
          .addStringOption((one) =>
            one.setName('side').setDescription('-').addChoices({ name: 'Left', value: 'l' }),
          )
          .addIntegerOption((one) => one.setName('count').setDescription('-').setMaxValue(6))
          .addUserOption((one) => one.setName('user').setDescription('-'))
          .addAttachmentOption((one) => one.setName('file').setDescription('-')),
      ),
  )
  .toJSON();

export function buttonRow(...labels: string[]): ActionRowBuilder<ButtonBuilder> {
  return new ActionRowBuilder<ButtonBuilder>().addComponents(
    labels.map((label) => new ButtonBuilder({ label, customId: `id:${label}`, style: ButtonStyle.Primary })),
  );
}

/** A discord.js client for the stand-in, destroyed when the test ends. */
export function createClient(apiUrl: string, options: Partial<ClientOptions> = {}): Client {
  const client = new Client({ intents: [GatewayIntentBits.Guilds], rest: { api: apiUrl }, ...options });
  onTestFinished(() => client.destroy());
  return client;
}

export async function logIn(client: Client, token: string, commands: object[]): Promise<void> {
  await Promise.all([once(client, 'clientReady'), client.login(token)]);
  await client.rest.put(Routes.applicationCommands(client.application!.id), { body: commands });
}

/** A stand-in with two users in a channel, and a real client whose every answer the test writes itself. */
export async function startScene(options: StandInOptions = {}, clientOptions: Partial<ClientOptions> = {}) {
  const discord = await startStandIn({ deadlineMs: 30_000, ...options });
  onTestFinished(() => discord.close());
  const server = discord.addServer();
  const channel = discord.addChannel(server);
  const one = discord.as(discord.addUser('One', { locale: 'fr' }), channel);
  const two = discord.as(discord.addUser('Two'), channel);
  const client = createClient(discord.apiUrl, clientOptions);
  await logIn(client, discord.token, [PROBE]);
  await discord.ready();

  /** The interaction as the bot receives it, and the answer as the user will. */
  async function receive<Kind = ChatInputCommandInteraction>(
    answer: Promise<Answer>,
  ): Promise<[Kind, Promise<Answer>]> {
    const [interaction] = (await once(client, 'interactionCreate')) as Interaction[];
    return [interaction as Kind, answer];
  }

  const post = (channelId: string, body: object): Promise<unknown> =>
    client.rest.post(Routes.channelMessages(channelId), { body });

  return { discord, server, channel, one, two, client, receive, post };
}
