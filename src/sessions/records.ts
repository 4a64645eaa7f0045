import type { Review } from '../computer/index.js';
import { readRecord, resultFor, writeRecord, type BySide, type GameRecord } from '../rules/index.js';
import { importById, insertImport, insertReview, reviewById } from '../store/records.js';
import { newId } from '../store/ids.js';
import type { Dependencies } from '../dependencies.js';
import { isCalledOff, type Session } from './session.js';

export const IMPORTS_KEPT = 20;

/** The tags worth storing from someone's file; the rest could be a megabyte of anything. */
const KEPT_TAGS = ['Event', 'South', 'North', 'Site', 'Date', 'Termination', 'Source'];

/** Completed turns only. */
export function recordOf({ game, ending, createdAt }: Session, names: BySide<string>): GameRecord {
  return {
    game,
    result: !ending || isCalledOff(ending) ? '*' : resultFor(ending.winner),
    tags: {
      South: names.south,
      North: names.north,
      Site: 'Discord',
      Date: new Date(createdAt).toISOString().slice(0, 10),
      ...(ending && { Termination: ending.reason }),
    },
  };
}

/** Returns the id under which the record can be found again. */
export async function saveImport(deps: Dependencies, userId: string, record: GameRecord): Promise<string> {
  const id = newId();
  const tags = Object.fromEntries(Object.entries(record.tags).filter(([name]) => KEPT_TAGS.includes(name)));
  const row = { id, user_id: userId, record: writeRecord({ ...record, tags }), created_at: deps.now() };
  await insertImport(deps.db, row, IMPORTS_KEPT);
  return id;
}

/** An import is private to the user who made it. */
export async function importedRecord(
  { db }: Dependencies,
  id: string,
  userId: string,
): Promise<GameRecord | undefined> {
  const row = await importById(db, id);
  const read = row?.user_id === userId ? readRecord(row.record) : undefined;
  return read?.ok ? read.value : undefined;
}

/** `id` is that of a finished game or of an import. */
export async function savedReview({ db }: Dependencies, id: string): Promise<Review | undefined> {
  const analysis = await reviewById(db, id);
  return analysis === undefined ? undefined : (JSON.parse(analysis) as Review);
}

export function saveReview(deps: Dependencies, id: string, review: Review): Promise<void> {
  return insertReview(deps.db, id, JSON.stringify(review), deps.now());
}
