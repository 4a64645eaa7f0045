import { newestBackup } from '../../store/backup-folder.js';
import { inspectDatabase } from '../../store/inspect.js';
import { isPostgresUrl } from '../../store/database.js';
import { explainDatabaseError, lossWarning } from '../database-advice.js';
import { databaseName, isMisnamedFile } from '../database-url.js';
import { failure } from '../failure.js';
import type { Settings } from '../settings.js';
import { check } from './report.js';

const FINDINGS = {
  absent: 'will be created',
  behind: 'will be brought up to date',
  current: 'is up to date and writable',
};

async function examine(url: string): Promise<[string]> {
  const loss = lossWarning(url);
  if (loss) throw new Error(loss);
  const state = await inspectDatabase(url).catch((error: unknown) => {
    throw failure(databaseName(url), explainDatabaseError(url, error));
  });
  const backup = !isPostgresUrl(url) && !isMisnamedFile(url) && newestBackup(url);
  return [`${databaseName(url)} ${FINDINGS[state]}${backup ? `; its newest backup is ${backup}` : ''}`];
}

export async function checkDatabase({ databaseUrl }: Settings): Promise<void> {
  const remedy = 'Check DATABASE_URL, and that this user may write to the database.';
  await check('database', () => examine(databaseUrl), remedy);
}
