import { chmodSync, mkdirSync, renameSync, rmSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import Sqlite from 'better-sqlite3';

function withFile(file: string, use: (database: Sqlite.Database) => void): void {
  const database = new Sqlite(file, { readonly: true });
  try {
    use(database);
  } finally {
    database.close();
  }
}

/** Writes one consistent snapshot while the bot goes on writing. The source is not migrated or changed. */
export function backUpSqlite(source: string, target: string): void {
  mkdirSync(dirname(target), { recursive: true });
  // Under another name until it is checked, so that half a backup never passes for one.
  const unfinished = `${target}.${process.pid}.part`;
  try {
    withFile(source, (database) => database.prepare('vacuum into ?').run(unfinished));
    withFile(unfinished, (database) => {
      const verdict = database.pragma('quick_check', { simple: true });
      if (verdict !== 'ok') throw new Error(`the copy is damaged: ${String(verdict)}`);
    });
    chmodSync(unfinished, statSync(source).mode);
    renameSync(unfinished, target);
  } finally {
    rmSync(unfinished, { force: true });
  }
}
