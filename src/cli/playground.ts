import { COMMANDS } from '../../commands/index.js';
import { startBot } from '../discord/bot.js';
import { startPlayground } from '../playground/server.js';
import { openDatabase } from '../store/database.js';
import { failure } from './failure.js';
import { runUntilSignalled } from './lifetime.js';
import { createLog } from './log.js';
import { TOKEN_STEPS } from './settings.js';

/** It takes no settings, so it can reach neither the real database nor the real Discord. */
export async function playground(port: number): Promise<void> {
  const page = await startPlayground({ port }).catch((error: unknown) => {
    throw failure(`cannot listen on port ${port}`, error);
  });
  const { token, apiUrl, url } = page;
  const log = createLog('warn', token);
  const deps = { db: await openDatabase(':memory:'), now: Date.now, random: Math.random };
  const bot = await startBot({ token, apiUrl, deps, commands: COMMANDS, log });
  runUntilSignalled(log, async () => {
    await bot.stop();
    await page.close();
  });
  console.log(
    [
      `The Mraha playground is at ${url}`,
      'It is the real bot, on a stand-in for Discord. Its games last until you stop it with Ctrl-C.',
      '',
      `To go live on Discord: ${TOKEN_STEPS} Then start Mraha again, and open the invite link that it prints.`,
    ].join('\n'),
  );
}
