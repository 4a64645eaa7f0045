import { newestBackup } from '../../store/backups.js';
import { connect, isPostgresUrl } from '../../store/database.js';
import { inspectDatabase } from '../../store/inspect.js';
import { databaseName, isMisnamedFile } from '../database-url.js';
import { explainDatabaseError, lossWarning } from '../database.js';
import { failure } from '../failure.js';
import type { Settings } from '../settings.js';
import { check, report } from './report.js';

const FINDINGS = {
  absent: 'will be created',
  behind: 'will be brought up to date',
  current: 'is up to date and writable',
};

async function examine(url: string): Promise<[string, isCurrent: boolean]> {
  const loss = lossWarning(url);
  if (loss) throw new Error(loss);
  const state = await inspectDatabase(url).catch((error: unknown) => {
    throw failure(databaseName(url), explainDatabaseError(url, error));
  });
  const backup = !isPostgresUrl(url) && !isMisnamedFile(url) && newestBackup(url);
  return [
    `${databaseName(url)} ${FINDINGS[state]}${backup ? `; its newest backup is ${backup}` : ''}`,
    state === 'current',
  ];
}

async function findDamage(url: string): Promise<[string]> {
  // Imported here, so that a broken native library is a finding instead of a crash.
  const { FEATURES } = await import('../../../commands/index.js');
  const db = await connect(url);
  const found = await Promise.all(
    FEATURES.map(async (feature) => (await feature.findDamage?.(db)) ?? []),
  ).finally(() => db.destroy());
  for (const damage of found.flat()) report('warn', 'data', damage);
  return [found.flat().length > 0 ? 'the rest can be read' : 'can be read'];
}

export async function checkDatabase({ databaseUrl }: Settings): Promise<void> {
  const remedy = 'Check DATABASE_URL, and that this user may write to the database.';
  if (await check('database', () => examine(databaseUrl), remedy))
    await check('data', () => findDamage(databaseUrl));
}
