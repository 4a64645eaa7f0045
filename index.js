/** `node .`, which is how hosting panels start a bot. It builds if the sources have changed, and runs `mraha start`. */
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import process from 'node:process';
import { URL } from 'node:url';

const cwd = new URL('.', import.meta.url);
// A packed release is already built, and has no sources.
if (existsSync(new URL('tsconfig.json', cwd))) {
  const { status } = spawnSync(process.execPath, ['scripts/build.js'], { cwd, stdio: 'inherit' });
  if (status !== 0) process.exit(1);
}

// Any other command can be given too, as in `node . doctor`.
if (process.argv.length === 2) process.argv.push('start');
await import('./dist/src/cli/main.js');
