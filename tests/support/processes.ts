import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';
import { SHORT_LIVED_MRAHA, spawnBot } from '../../harness/bot-process.js';
import type { StandIn } from '../../src/stand-in/index.js';
import { scratchFolder } from './scratch.js';

/** Runs the built executable to its end, with no settings but those given. */
export async function mraha(
  args: string[],
  {
    input = '',
    env = {},
    cwd = scratchFolder(),
  }: { input?: string | Buffer; env?: NodeJS.ProcessEnv; cwd?: string } = {},
) {
  const child = spawn(process.execPath, [...SHORT_LIVED_MRAHA, ...args], { env, cwd });
  child.stdin.on('error', () => {}).end(input);
  const [stdout, stderr, [status]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, 'close'),
  ]);
  return { status, stdout, stderr };
}

/** `mraha serve`, in a process that goes with the test. */
export async function serve({ discord, url }: { discord: StandIn; url: string }, settings = {}) {
  const bot = await spawnBot(discord, { DATABASE_URL: url, BACKUP_DAYS: '0', ...settings }, [
    ...SHORT_LIVED_MRAHA,
    'serve',
  ]);
  onTestFinished(async () => void (await bot.stop('SIGKILL')));
  return bot;
}
