/** Games as records: exported, imported, and opened for study. */
import { setImmediate } from 'node:timers/promises';
import { checkReview } from '../coach/hints.js';
import type { Dependencies } from '../dependencies.js';
import { mayReview } from '../games/fair-play.js';
import { gameById } from '../games/find.js';
import { sideOf } from '../games/game.js';
import { recordOf } from '../games/record.js';
import type { Attempt } from '../games/refusals.js';
import {
  accept,
  inSlices,
  lineOf,
  listRecords,
  mainLine,
  newGame,
  readListedRecord,
  writeAnnotatedRecord,
  type AnnotatedRecord,
  type RecordReading,
  type Side,
} from '../rules/index.js';
import { newId } from '../store/ids.js';
import type { Place } from '../store/place.js';
import { withStorableComments } from '../analysis/comments.js';
import { importById, importIdOf, insertImport } from '../analysis/import-queries.js';

export const IMPORTS_KEPT = 20;

/** The tags worth storing from someone's file; the rest could be a megabyte of anything. */
const KEPT_TAGS = ['Event', 'Round', 'South', 'North', 'Site', 'Date', 'Termination', 'Source'];

function storedForm(record: AnnotatedRecord): { text: string; isCut: boolean } {
  const tags = Object.fromEntries(Object.entries(record.tags).filter(([name]) => KEPT_TAGS.includes(name)));
  const { tree, isCut } = withStorableComments(record.tree);
  return { text: writeAnnotatedRecord({ tree, tags, result: record.result }), isCut };
}

/** Gives the id under which the record can be found again, and whether its comments had to be cut. */
export async function saveImport(
  { db, now }: Dependencies,
  userId: string,
  record: AnnotatedRecord,
): Promise<{ id: string; isCut: boolean }> {
  const id = newId();
  const { text, isCut } = storedForm(record);
  await insertImport(db, { id, user_id: userId, record: text, created_at: now() }, IMPORTS_KEPT);
  return { id, isCut };
}

/** A line of an analysis board is reviewed as an import. Asked for again, it is the same one, with its review. */
export async function saveForReview(
  deps: Dependencies,
  userId: string,
  record: AnnotatedRecord,
): Promise<Attempt<string>> {
  const allowed = await mayReview(deps, { userId }, newGame(record.tree.start, mainLine(record.tree)));
  if (!allowed.ok) return allowed;
  return accept(
    (await importIdOf(deps.db, userId, storedForm(record).text)) ??
      (await saveImport(deps, userId, record)).id,
  );
}

/** An import is private to the user who made it. */
export async function importedRecord(
  { db }: Dependencies,
  id: string,
  userId: string,
): Promise<RecordReading | undefined> {
  const row = await importById(db, id);
  const listed = row?.user_id === userId && listRecords(row.record);
  if (!listed || !listed.ok) return undefined;
  const read = await inSlices(readListedRecord(listed.value[0]!, { isSaved: true }), setImmediate);
  return read.ok ? read.value : undefined;
}

/** A finished game of this place, or an import of the user's, with the side that the user sits on. */
export async function recordToAnalyse(
  deps: Dependencies,
  id: string,
  place: Place,
  userId: string,
): Promise<Attempt<{ record: AnnotatedRecord; side: Side }>> {
  const imported = await importedRecord(deps, id, userId);
  if (imported) return accept({ record: imported, side: 'south' });
  const found = await gameById(deps, id, place);
  const seated = found.ok ? checkReview(found.value) : found;
  if (!seated.ok) return seated;
  // Without the players' names, which could not be erased from someone else's board.
  const { game, result, tags } = recordOf(seated.value);
  const tree = { start: game.positions[0]!, next: lineOf(game.turns) };
  return accept({ record: { tree, result, tags }, side: sideOf(seated.value, userId) ?? 'south' });
}
