import { readFileSync, writeFileSync } from 'node:fs';
import { Readable } from 'node:stream';
import { parse } from 'dotenv';
import { onTestFinished, vi } from 'vitest';
import { checkDatabase } from '../../src/cli/doctor/database.js';
import { messageOf } from '../../src/cli/failure.js';
import { createProgram } from '../../src/cli/program.js';
import { readSettings } from '../../src/cli/settings.js';
import { packageFile } from '../../src/package-files.js';
import { scratchFolder } from '../support/scratch.js';

const SETTINGS = Object.keys(parse(readFileSync(packageFile('.env.example'), 'utf8').replace(/^# /gm, '')));

/** Moves, for this test, to an empty folder with these files, and hides the developer's own settings. */
export function enterFolder(files: Record<string, string | Buffer> = {}): string {
  const [before, folder] = [process.cwd(), scratchFolder()];
  process.chdir(folder);
  for (const name of SETTINGS) vi.stubEnv(name, undefined);
  onTestFinished(() => {
    process.chdir(before);
    vi.unstubAllEnvs();
  });
  for (const [name, contents] of Object.entries(files)) writeFileSync(name, contents);
  return folder;
}

/** What some work prints, the message that it fails with, and the status that the process would end with. */
async function outcomeOf(work: () => Promise<unknown>, input: string | Buffer = '') {
  let stdout = '';
  const print = (text: unknown) => Boolean((stdout += String(text)));
  const spies = [
    vi.spyOn(console, 'log').mockImplementation((line) => print(`${line}\n`)),
    vi.spyOn(process.stdout, 'write').mockImplementation(print),
    vi.spyOn(process, 'stdin', 'get').mockReturnValue(Readable.from([Buffer.from(input)]) as never),
  ];
  const error = await work().then(() => '', messageOf);
  const status = error ? 1 : (process.exitCode ?? 0);
  process.exitCode = undefined;
  for (const spy of spies) spy.mockRestore();
  return { status, stdout, error };
}

/** Runs a command that ends by itself, without the second that a new process takes to load. */
export function run(args: string[], input?: string | Buffer) {
  return outcomeOf(() => createProgram().parseAsync(args, { from: 'user' }), input);
}

/** The doctor's lines on the database. Its other checks would load discord.js and the pictures. */
export async function examineDatabase(): Promise<string> {
  return (await outcomeOf(() => checkDatabase(readSettings()))).stdout;
}
