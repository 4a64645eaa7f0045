import { setImmediate } from 'node:timers/promises';
import type { Dependencies } from '../dependencies.js';
import {
  inSlices,
  listRecords,
  readListedRecord,
  writeAnnotatedRecord,
  type AnnotatedRecord,
  type Branches,
  type GameTree,
  type RecordReading,
} from '../rules/index.js';
import { newId } from '../store/ids.js';

/** The games that a user has imported. Each is stored as a record, and is private to that user. */

export const IMPORTS_KEPT = 20;
/** In all, for one stored game. */
export const COMMENT_CHARACTERS = 50_000;

/** The tags worth storing from someone's file; the rest could be a megabyte of anything. */
const KEPT_TAGS = [
  'Event',
  'Round',
  'South',
  'North',
  'Site',
  'Date',
  'TimeControl',
  'Termination',
  'Source',
];

/** Keeps as much of the comments as fits, from the first turn on, and leaves out control characters. */
export function withStorableComments(tree: GameTree): { tree: GameTree; isCut: boolean } {
  let room = COMMENT_CHARACTERS;
  function clipped<Node extends Branches>(node: Node): Node {
    const comment = node.comment?.slice(0, Math.max(room, 0)).replace(/[^\P{Cc}\n]|\p{Cs}/gu, ' ');
    room -= node.comment?.length ?? 0;
    return { ...node, comment, next: node.next.map(clipped) };
  }
  return { tree: clipped(tree), isCut: room < 0 };
}

function storedForm(record: AnnotatedRecord): { text: string; isCut: boolean } {
  const tags = Object.fromEntries(Object.entries(record.tags).filter(([name]) => KEPT_TAGS.includes(name)));
  const { tree, isCut } = withStorableComments(record.tree);
  return { text: writeAnnotatedRecord({ tree, tags, result: record.result }), isCut };
}

/** Reads a record that the bot stored. A long one is read in slices, so that other users are answered meanwhile. */
export async function readStoredRecord(text: string): Promise<RecordReading | undefined> {
  const listed = listRecords(text);
  if (!listed.ok) return undefined;
  const read = await inSlices(readListedRecord(listed.value[0]!, { isSaved: true }), setImmediate);
  return read.ok ? read.value : undefined;
}

/** Drops the user's oldest import if need be, with its review. Says whether the comments had to be cut. */
export async function saveImport(
  { db, now }: Dependencies,
  userId: string,
  record: AnnotatedRecord,
): Promise<{ id: string; isCut: boolean }> {
  const id = newId();
  const { text, isCut } = storedForm(record);
  const own = db.selectFrom('imports').select('id').where('user_id', '=', userId);
  const oldest = own.where('id', 'not in', own.orderBy('created_at', 'desc').limit(IMPORTS_KEPT - 1));
  await db.deleteFrom('reviews').where('id', 'in', oldest).execute();
  await db.deleteFrom('imports').where('id', 'in', oldest).execute();
  await db.insertInto('imports').values({ id, user_id: userId, record: text, created_at: now() }).execute();
  return { id, isCut };
}

/** The id of the user's import of this record, saved now if it is new. The same id finds the same review. */
export async function importOnce(
  deps: Dependencies,
  userId: string,
  record: AnnotatedRecord,
): Promise<string> {
  const known = await deps.db
    .selectFrom('imports')
    .select('id')
    .where((is) => is.and({ user_id: userId, record: storedForm(record).text }))
    .executeTakeFirst();
  return (known ?? (await saveImport(deps, userId, record))).id;
}

export async function importedRecord(
  { db }: Dependencies,
  id: string,
  userId: string,
): Promise<RecordReading | undefined> {
  const row = await db
    .selectFrom('imports')
    .select('record')
    .where((is) => is.and({ id, user_id: userId }))
    .executeTakeFirst();
  return row && readStoredRecord(row.record);
}
