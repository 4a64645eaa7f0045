import { REST } from 'discord.js';
import { expect, it, onTestFinished, vi } from 'vitest';
import { discordFailure } from '../../src/cli/discord-failure.js';
import { createLog } from '../../src/cli/log.js';
import type { Command } from '../../src/discord/command.js';
import { registerCommands } from '../../src/discord/register.js';
import { startStandIn } from '../../src/stand-in/index.js';

async function openApplication() {
  const discord = await startStandIn({ entryPoint: true });
  onTestFinished(() => discord.close());
  const rest = new REST({ api: discord.apiUrl }).setToken(discord.token);
  const errors: string[] = [];
  const log = createLog('error', undefined, { write: (line) => void errors.push(line) });
  async function register(...paths: string[]) {
    const ids = new Map<string, string>();
    const commands = paths.map((path) => ({ path }) as Command);
    onTestFinished(await registerCommands({ rest, applicationId: discord.bot.id }, commands, { ids, log }));
    return ids;
  }
  return { discord, errors, register };
}

it('keeps the commands that are not ours, and does not register again for their sake', async () => {
  const { discord, errors, register } = await openApplication();
  await register('mraha-admin defaults');
  const ids = await register('mraha help');
  expect(
    discord
      .registered()
      .map(({ name }) => name)
      .sort(),
  ).toEqual(['launch', 'mraha', 'mraha-admin']);
  expect([...ids.keys()]).toEqual(['mraha']);
  discord.faults.refuse('put-commands', 50240);
  expect([await register('mraha help'), errors]).toEqual([ids, []]);
});

it('goes on with the earlier commands when new ones are refused', async () => {
  const { discord, errors, register } = await openApplication();
  const ids = await register('mraha help');
  discord.faults.refuse('put-commands', 50240);
  expect(await register('mraha help', 'mraha board')).toEqual(ids);
  expect(errors).toEqual([expect.stringMatching(/50240.*could not register/)]);
});

it('tries again after an outage', async () => {
  const { discord, errors, register } = await openApplication();
  const outage = discord.faults.fail('get-commands', { status: 503, times: Infinity });
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
  onTestFinished(() => void vi.useRealTimers());
  const ids = await register('mraha help');
  expect([ids.size, errors.length]).toEqual([0, 1]);
  outage.stop();
  vi.advanceTimersToNextTimer();
  await expect.poll(() => [...ids.keys()]).toEqual(['mraha']);
});

it('blames the refusal, not the network, when there are no earlier commands', async () => {
  const { discord, register } = await openApplication();
  discord.faults.refuse('put-commands', 50240);
  expect(await register('mraha help').catch(discordFailure)).toMatchObject({
    message: expect.stringMatching(/^Discord refused to register the slash commands: .*Entry Point/i),
  });
});
