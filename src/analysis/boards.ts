/** Whose a board is, who can see it, and how it is kept. */
import type { Dependencies } from '../dependencies.js';
import { accept, refuse, type Result } from '../rules/index.js';
import type { AnalysisBoardRow } from '../store/analysis-schema.js';
import { newId } from '../store/ids.js';
import { scopeOf, type Place } from '../store/place.js';
import type { Board, BoardRefusal } from '../study/viewer.js';
import { DAY } from '../time.js';
import {
  analysisBoardById,
  analysisBoardsOf,
  insertAnalysisBoard,
  swapAnalysisBoard,
} from './board-queries.js';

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
  return {
    id,
    user_id: userId,
    revision,
    public_in: publicIn,
    edited: isEdited ? 1 : 0,
    board: JSON.stringify(board),
    used_at: now,
  };
}

function savedOf({ id, revision, ...row }: AnalysisBoardRow): SavedBoard {
  const board = JSON.parse(row.board) as Board;
  return { id, userId: row.user_id, revision, publicIn: row.public_in, isEdited: row.edited === 1, board };
}

export async function openBoard(
  { db, now }: Dependencies,
  userId: string,
  board: Board,
  watchedIn?: Place,
): Promise<SavedBoard> {
  const publicIn = watchedIn ? scopeOf(watchedIn) : null;
  const saved = { id: newId(), userId, revision: 0, publicIn, isEdited: false, board };
  await insertAnalysisBoard(db, rowOf(saved, now()), BOARDS_KEPT);
  return saved;
}

export async function ownBoard(
  { db }: Dependencies,
  id: string,
  userId: string,
): Promise<Result<SavedBoard, AnalysisRefusal>> {
  const row = await analysisBoardById(db, id);
  if (!row) return refuse({ reason: 'analysis-gone' });
  return row.user_id === userId ? accept(savedOf(row)) : refuse({ reason: 'analysis-not-yours' });
}

/** The last used first. */
export async function boardsOf({ db }: Dependencies, userId: string): Promise<SavedBoard[]> {
  return (await analysisBoardsOf(db, userId)).map(savedOf);
}

/** A board to use in private: the user's own, or a copy of a teacher's board of this server or DM. */
export async function privateBoard(
  deps: Dependencies,
  id: string,
  userId: string,
  place: Place,
): Promise<Result<SavedBoard, AnalysisRefusal>> {
  const row = await analysisBoardById(deps.db, id);
  if (!row || (row.user_id !== userId && row.public_in !== scopeOf(place)))
    return refuse({ reason: 'analysis-gone' });
  const saved = savedOf(row);
  return accept(saved.publicIn === null ? saved : await openBoard(deps, userId, saved.board));
}

/** Refused if the board has changed since `saved` was read. */
export async function changeBoard(
  { db, now }: Dependencies,
  saved: SavedBoard,
  board: Board,
): Promise<Result<SavedBoard, AnalysisRefusal>> {
  const isEdited = saved.isEdited || board.record !== saved.board.record;
  const changed = { ...saved, revision: saved.revision + 1, isEdited, board };
  return (await swapAnalysisBoard(db, rowOf(changed, now())))
    ? accept(changed)
    : refuse({ reason: 'analysis-moved-on' });
}
