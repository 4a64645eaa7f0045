import { findDamagedGames } from '../../games/damaged.js';
import { newestBackup } from '../../store/backup-folder.js';
import { connect, isPostgresUrl } from '../../store/database.js';
import { inspectDatabase } from '../../store/inspect.js';
import { explainDatabaseError, lossWarning } from '../database-advice.js';
import { databaseName, isMisnamedFile } from '../database-url.js';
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

async function reportDamagedGames(url: string): Promise<void> {
  const db = await connect(url);
  for (const { id, damage, place } of await findDamagedGames(db).finally(() => db.destroy())) {
    const advice = 'Its data is kept, and its players can close it with /mraha resign';
    report(
      'warn',
      'games',
      `game ${id}, in channel ${place.channelId}, cannot be read (${damage}). ${advice}`,
    );
  }
}

export async function checkDatabase({ databaseUrl }: Settings): Promise<void> {
  const remedy = 'Check DATABASE_URL, and that this user may write to the database.';
  if (await check('database', () => examine(databaseUrl), remedy)) await reportDamagedGames(databaseUrl);
}
