/** Whose a board is, who can see it, and how it is kept. */
import type { Dependencies } from '../dependencies.js';
import { accept, refuse, writeAnnotatedRecord, writeMove, type Result, type Turn } from '../rules/index.js';
import type { AnalysisBoardRow } from '../store/analysis-schema.js';
import { newId } from '../store/ids.js';
import { scopeOf, type Place } from '../store/place.js';
import { readStoredRecord } from '../study/imports.js';
import { playAll } from '../study/viewer.js';
import { DAY } from '../time.js';
import { boardOfRecord, type Board, type BoardRefusal } from './edits.js';

export const BOARDS_KEPT = 20;
export const BOARD_LIFE = 180 * DAY;

export interface SavedBoard {
  readonly id: string;
  readonly userId: string;
  readonly revision: number;
  /** The server or DM that watches a teacher's board; null for a private one. */
  readonly publicIn: string | null;
  readonly isEdited: boolean;
  readonly board: Board;
}

export type AnalysisRefusal =
  BoardRefusal | { readonly reason: 'analysis-gone' | 'analysis-not-yours' | 'analysis-moved-on' };

function rowOf(
  { id, userId, revision, publicIn, isEdited, board }: SavedBoard,
  now: number,
): AnalysisBoardRow {
  const { path, pending, bottom, showsOpenings } = board;
  return {
    id,
    user_id: userId,
    revision,
    public_in: publicIn,
    edited: isEdited ? 1 : 0,
    record: writeAnnotatedRecord(board),
    path: path.map(writeMove).join(' '),
    pending: pending && writeMove(pending),
    bottom,
    shows_openings: showsOpenings ? 1 : 0,
    used_at: now,
  };
}

/** Undefined if the row's record cannot be read. */
async function savedOf({ id, revision, ...row }: AnalysisBoardRow): Promise<SavedBoard | undefined> {
  const record = await readStoredRecord(row.record);
  if (!record) return undefined;
  const path: Turn[] = [];
  let ahead = record.tree.next;
  for (const written of row.path.split(' ')) {
    const node = ahead.find(({ turn }) => writeMove(turn) === written);
    if (node) path.push(node.turn);
    ahead = node?.next ?? [];
  }
  const opened = { ...boardOfRecord(record, row.bottom), path, showsOpenings: row.shows_openings === 1 };
  const board = playAll(opened, row.pending ? [row.pending] : []);
  return { id, userId: row.user_id, revision, publicIn: row.public_in, isEdited: row.edited === 1, board };
}

async function boardById({ db }: Dependencies, id: string): Promise<SavedBoard | undefined> {
  const row = await db.selectFrom('analysis_boards').selectAll().where('id', '=', id).executeTakeFirst();
  return row && savedOf(row);
}

/** Stores a new board. To make room, the user's least recently used goes, first among those never edited. */
export async function openBoard(
  { db, now }: Dependencies,
  userId: string,
  board: Board,
  watchedIn?: Place,
): Promise<SavedBoard> {
  const publicIn = watchedIn ? scopeOf(watchedIn) : null;
  const saved = { id: newId(), userId, revision: 0, publicIn, isEdited: false, board };
  const own = db.selectFrom('analysis_boards').select('id').where('user_id', '=', userId);
  const kept = own
    .orderBy('edited', 'desc')
    .orderBy('used_at', 'desc')
    .limit(BOARDS_KEPT - 1);
  await db.deleteFrom('analysis_boards').where('user_id', '=', userId).where('id', 'not in', kept).execute();
  await db.insertInto('analysis_boards').values(rowOf(saved, now())).execute();
  return saved;
}

export async function ownBoard(
  deps: Dependencies,
  id: string,
  userId: string,
): Promise<Result<SavedBoard, AnalysisRefusal>> {
  const saved = await boardById(deps, id);
  if (!saved) return refuse({ reason: 'analysis-gone' });
  return saved.userId === userId ? accept(saved) : refuse({ reason: 'analysis-not-yours' });
}

/** The last used first. */
export async function boardsOf({ db }: Dependencies, userId: string): Promise<SavedBoard[]> {
  const own = db.selectFrom('analysis_boards').selectAll().where('user_id', '=', userId);
  const boards = await Promise.all((await own.orderBy('used_at', 'desc').execute()).map(savedOf));
  return boards.filter((saved) => saved !== undefined);
}

/** A board to use in private: the user's own, or a copy of a public board of this server or DM. */
export async function privateBoard(
  deps: Dependencies,
  id: string,
  userId: string,
  place: Place,
): Promise<Result<SavedBoard, AnalysisRefusal>> {
  const saved = await boardById(deps, id);
  if (!saved || (saved.userId !== userId && saved.publicIn !== scopeOf(place)))
    return refuse({ reason: 'analysis-gone' });
  return accept(saved.publicIn === null ? saved : await openBoard(deps, userId, saved.board));
}

/** Compare-and-swap: refused if the board has changed since `saved` was read. */
export async function changeBoard(
  { db, now }: Dependencies,
  saved: SavedBoard,
  board: Board,
): Promise<Result<SavedBoard, AnalysisRefusal>> {
  const isEdited = saved.isEdited || board.tree !== saved.board.tree;
  const changed = { ...saved, revision: saved.revision + 1, isEdited, board };
  const { id, ...row } = rowOf(changed, now());
  const { numUpdatedRows } = await db
    .updateTable('analysis_boards')
    .set(row)
    .where((is) => is.and({ id, revision: saved.revision }))
    .executeTakeFirstOrThrow();
  return numUpdatedRows === 1n ? accept(changed) : refuse({ reason: 'analysis-moved-on' });
}
