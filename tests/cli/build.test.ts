import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { packageFile } from '../../src/package-files.js';
import { enterFolder } from './in-process.js';

const build = () => spawnSync(process.execPath, [packageFile('scripts', 'build.js')]).status;

it('builds only what has changed, leaves nothing of a deleted source, and keeps the last build if the next fails', () => {
  const compilerOptions = { outDir: 'dist', rootDir: 'src', lib: ['es5'], types: [] };
  enterFolder({
    'package.json': JSON.stringify({ bin: { toy: 'dist/main.js' } }),
    'tsconfig.json': JSON.stringify({ compilerOptions, include: ['src'] }),
  });
  mkdirSync('src');
  writeFileSync('src/main.ts', 'var first;');
  writeFileSync('src/old.ts', '');
  expect(build()).toBe(0);
  const { mtimeMs, mode } = statSync('dist/main.js');
  expect([build(), statSync('dist/main.js').mtimeMs, mode & 0o100]).toEqual([0, mtimeMs, 0o100]);

  writeFileSync('src/main.ts', 'var second;');
  rmSync('src/old.ts');
  expect([build(), existsSync('dist/old.js')]).toEqual([0, false]);

  writeFileSync('src/main.ts', 'var var');
  expect([build(), readFileSync('dist/main.js', 'utf8')]).toEqual([1, expect.stringContaining('second')]);
});
