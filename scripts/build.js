/**
 * Brings dist/ up to date, and does nothing if it is. This is JavaScript because it runs before any build.
 * It checks no types, so it needs no development package: `npm run typecheck` does that.
 */
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { chmodSync, existsSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import process from 'node:process';

/** The new build is made here, and replaces dist/ only once it is whole. */
const NEXT = 'dist.next';

const readJson = (file) => JSON.parse(readFileSync(file, 'utf8'));
const remove = (folder) => rmSync(folder, { recursive: true, force: true });

function filesIn(folder, ending) {
  const names = existsSync(folder) ? readdirSync(folder, { recursive: true }) : [];
  return names.filter((name) => ending.test(name)).sort();
}

function fail(reason) {
  remove(NEXT);
  process.stderr.write(`mraha: cannot build, and dist/ is left as it was: ${reason}\n`);
  process.exit(1);
}

function findCompiler() {
  try {
    return createRequire(import.meta.url).resolve('typescript/bin/tsc');
  } catch {
    return fail('a package is missing. Run: npm install');
  }
}

function compile(project) {
  const options = ['--noCheck', '--noResolve', '--types', 'null', '--incremental', 'false'];
  const args = [findCompiler(), '-p', project, '--outDir', join(NEXT, dirname(project)), ...options];
  if (spawnSync(process.execPath, args, { stdio: 'inherit' }).status !== 0) fail('the compiler failed.');
}

const sources = readJson('tsconfig.json').include.flatMap((folder) =>
  filesIn(folder, /\.(ts|json)$/).map((name) => join(folder, name)),
);
const inputs = ['tsconfig.json', 'package.json', ...sources];

/** Changes with any source, and when a file of the build in `folder` is deleted. */
function stampOf(folder) {
  const parts = [...inputs, ...inputs.map((file) => readFileSync(file)), ...filesIn(folder, /\.js$/)];
  return parts.reduce((sum, part) => sum.update(part), createHash('sha256')).digest('hex');
}

const stamp = join('dist', 'stamp');
if (!existsSync(stamp) || readFileSync(stamp, 'utf8') !== stampOf('dist')) {
  remove(NEXT);
  inputs.filter((file) => file.endsWith('tsconfig.json')).forEach(compile);
  writeFileSync(join(NEXT, 'stamp'), stampOf(NEXT));
  remove('dist');
  renameSync(NEXT, 'dist');
  // `npm link` made the old file executable.
  for (const file of Object.values(readJson('package.json').bin)) chmodSync(file, 0o755);
}
