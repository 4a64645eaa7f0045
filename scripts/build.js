/** Brings dist/ up to date, and does nothing if it is. This is JavaScript because it runs before any build. */
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { chmodSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import process from 'node:process';

const STAMP = join('dist', 'stamp.json');

const readJson = (file) => JSON.parse(readFileSync(file, 'utf8'));
const hash = (parts) => parts.reduce((sum, part) => sum.update(part), createHash('sha256')).digest('hex');

function filesIn(folder, ending) {
  const names = existsSync(folder) ? readdirSync(folder, { recursive: true }) : [];
  return names.filter((name) => ending.test(name)).map((name) => join(folder, name));
}

function lastBuild() {
  try {
    return readJson(STAMP);
  } catch {
    return {};
  }
}

function compile(project) {
  const tsc = createRequire(import.meta.url).resolve('typescript/bin/tsc');
  return spawnSync(process.execPath, [tsc, '-p', project], { stdio: 'inherit' }).status === 0;
}

const sources = readJson('tsconfig.json').include.flatMap((folder) => filesIn(folder, /\.(ts|json)$/));
const inputs = ['tsconfig.json', 'package.json', 'package-lock.json', ...sources.sort()].filter(existsSync);
const contents = hash(inputs.map((file) => readFileSync(file)));
const names = () => hash([...inputs, ...filesIn('dist', /\.js$/).sort()]);

const last = lastBuild();
// tsc neither removes the output of a deleted source, nor writes again an output that was deleted.
const hasSameFiles = last.names === names();
if (hasSameFiles && last.contents === contents) process.exit(0);
rmSync(hasSameFiles ? STAMP : 'dist', { recursive: true, force: true });

const isBuilt = inputs.filter((file) => file.endsWith('tsconfig.json')).every(compile);
mkdirSync('dist', { recursive: true });
writeFileSync(STAMP, JSON.stringify({ names: names(), contents: isBuilt ? contents : undefined }));
if (!isBuilt) process.exit(1);
// `npm link` made the old one executable.
for (const file of Object.values(readJson('package.json').bin)) chmodSync(file, 0o755);
