import { DEFAULT_MIGRATION_TABLE, Migrator, sql, type Migration } from 'kysely';
import * as firstTables from './migrations/0001-first-tables.js';
import * as outbox from './migrations/0002-outbox.js';
import * as tournaments from './migrations/0003-tournaments.js';
import * as analysis from './migrations/0004-analysis.js';
import * as puzzleChannels from './migrations/0005-puzzle-channels.js';
import * as screens from './migrations/0006-screens.js';
import * as analysisFormat from './migrations/0007-analysis-format.js';
import * as clubs from './migrations/0008-clubs.js';
import * as serverSettings from './migrations/0009-server-settings.js';
import * as puzzleProgress from './migrations/0010-puzzle-progress.js';
import * as ladder from './migrations/0011-ladder.js';
import * as banks from './migrations/0012-banks.js';
import * as lobby from './migrations/0013-lobby.js';
import * as restored from './migrations/0014-restored.js';
import type { Database } from './schema.js';

/** A released migration is never edited: add another. */
const MIGRATIONS: Record<string, Migration> = {
  '0001-first-tables': firstTables,
  '0002-outbox': outbox,
  '0003-tournaments': tournaments,
  '0004-analysis': analysis,
  '0005-puzzle-channels': puzzleChannels,
  '0006-screens': screens,
  '0007-analysis-format': analysisFormat,
  '0008-clubs': clubs,
  '0009-server-settings': serverSettings,
  '0010-puzzle-progress': puzzleProgress,
  '0011-ladder': ladder,
  '0012-banks': banks,
  '0013-lobby': lobby,
  '0014-restored': restored,
};

/** Whether every migration has run. Throws for a database from a newer version, having only read it. */
export async function isMigrated(db: Database): Promise<boolean> {
  const tables = await db.introspection.getTables({ withInternalKyselyTables: true });
  if (!tables.some((table) => table.name === DEFAULT_MIGRATION_TABLE)) return false;
  const { rows } = await sql<{
    name: string;
  }>`select name from ${sql.table(DEFAULT_MIGRATION_TABLE)}`.execute(db);
  const unknown = rows.find(({ name }) => !(name in MIGRATIONS));
  if (unknown) {
    throw new Error(
      `it was written by a newer version of Mraha (migration ${unknown.name}); upgrade Mraha or restore a backup`,
    );
  }
  return rows.length === Object.keys(MIGRATIONS).length;
}

export async function migrate(db: Database): Promise<void> {
  const provider = { getMigrations: () => Promise.resolve(MIGRATIONS) };
  const { error } = await new Migrator({ db, provider }).migrateToLatest();
  if (error) throw error instanceof Error ? error : new Error('a migration failed', { cause: error });
}
