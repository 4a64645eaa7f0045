import { randomUUID } from 'node:crypto';
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';
import { onTestFinished } from 'vitest';
import { packageFile } from '../../src/package-files.js';
import { isPostgresUrl, openDatabase } from '../../src/store/database.js';

/** In memory where there is such a place, since every move waits for the disk. */
const SCRATCH = existsSync('/dev/shm') ? '/dev/shm' : tmpdir();

/** A folder that goes with the test. */
export function scratchFolder(): string {
  const folder = mkdtempSync(join(SCRATCH, 'mraha-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export async function onPostgres(statement: string, url = process.env.TEST_POSTGRES_URL) {
  const client = new pg.Client(url);
  await client.connect();
  return client.query(statement).finally(() => client.end());
}

/** An empty database that goes with the test: SQLite, or PostgreSQL in the test project of that name. */
export async function scratchDatabase(): Promise<string> {
  if (process.env.TEST_DATABASE !== 'postgres') return join(scratchFolder(), 'mraha.db');
  const name = `mraha_${randomUUID().replaceAll('-', '')}`;
  await onPostgres(`create database ${name}`);
  onTestFinished(async () => void (await onPostgres(`drop database ${name} with (force)`)));
  return Object.assign(new URL(process.env.TEST_POSTGRES_URL!), { pathname: name }).href;
}

let migratedFile: Buffer | undefined;

/** The same for a test that need not see it made. SQLite's tables are then copied, which is quicker than migrating. */
export async function readyDatabase(): Promise<string> {
  const url = await scratchDatabase();
  if (isPostgresUrl(url)) return url;
  if (migratedFile) writeFileSync(url, migratedFile);
  else {
    await (await openDatabase(url)).destroy();
    migratedFile = readFileSync(url);
  }
  return url;
}

/** Reference data kept beside the project; undefined where there is none. */
export function referenceFile(name: string): string | undefined {
  const path = packageFile('..', 'shared', name);
  return existsSync(path) ? readFileSync(path, 'utf8') : undefined;
}
