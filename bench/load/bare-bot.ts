/** The baseline: discord.js alone, answering every command with one fixed board. */
import { readFileSync } from 'node:fs';
import { Client, Events, GatewayIntentBits } from 'discord.js';

const { DISCORD_TOKEN, DISCORD_API_URL, BOARD } = process.env;
const files = [{ name: 'board.png', attachment: readFileSync(BOARD!) }];

const client = new Client({ intents: [GatewayIntentBits.Guilds], rest: { api: DISCORD_API_URL } });
client.on(Events.InteractionCreate, (interaction) => {
  if (interaction.isRepliable()) interaction.reply({ content: 'A board.', files }).catch(() => {});
});
client.on(Events.ClientReady, () => console.log('The bare bot is running.'));
await client.login(DISCORD_TOKEN);
