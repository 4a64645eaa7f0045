import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { tmpdir } from 'node:os';
import { packageFile } from '../src/package-files.js';
import type { StandIn } from '../src/stand-in/index.js';

const MRAHA = packageFile('dist', 'src', 'cli', 'main.js');

/** Eager optimising costs a short-lived process more than it saves. Later Nodes do not know all of these flags. */
const LAZY_V8 = [
  '--min-semi-space-size=16',
  '--interrupt-budget=500000',
  '--max-optimized-bytecode-size=1500',
  '--wasm-tiering-budget=2000000000',
];

/** Node's arguments for a `mraha` that lives a few seconds. */
export const SHORT_LIVED_MRAHA = [...(process.versions.node.startsWith('20.') ? LAZY_V8 : []), MRAHA];

export interface BotProcess {
  readonly child: ChildProcess;
  /** Everything that the process has printed so far. */
  output(): string;
  /** Resolves with the exit status, which is null if the signal killed it. */
  stop(signal?: NodeJS.Signals): Promise<number | null>;
}

/** Runs a program against the stand-in, `mraha serve` by default, and resolves once it says it is running. */
export async function spawnBot(
  discord: StandIn,
  settings: Readonly<Record<string, string>>,
  args = [MRAHA, 'serve'],
): Promise<BotProcess> {
  const env = { DISCORD_TOKEN: discord.token, DISCORD_API_URL: discord.apiUrl, ...settings };
  // The process runs outside the project, so that it does not read the developer's .env.
  const child = spawn(process.execPath, args, { env, cwd: tmpdir(), stdio: ['ignore', 'pipe', 'pipe'] });
  const closed = once(child, 'close') as Promise<[number | null]>;
  let output = '';
  await new Promise<void>((resolve, reject) => {
    const hear = (chunk: Buffer): void => {
      output += chunk.toString();
      if (output.includes('is running')) resolve();
    };
    child.stdout.on('data', hear);
    child.stderr.on('data', hear);
    closed.then(() => reject(new Error(`the bot did not start: ${output}`)), reject);
  });
  return {
    child,
    output: () => output,
    async stop(signal = 'SIGTERM') {
      child.kill(signal);
      return (await closed)[0];
    },
  };
}
