/** What a typed move means when the user has no game: the analysis board or puzzle that they used last. */
import type { Dependencies } from '../dependencies.js';
import type { PracticeRow } from '../store/analysis-schema.js';
import { HOUR } from '../time.js';
import { deletePractice, practiceRow, upsertPractice } from './practice-queries.js';

/** After two hours untouched, a move is more likely meant for a game that has just ended. */
export const PRACTICE_LIFE = 2 * HOUR;

/** `ref` is whatever its kind needs to find it again. */
export type Practice = Readonly<Pick<PracticeRow, 'kind' | 'ref'>>;

export function notePractice(
  { db, now }: Dependencies,
  userId: string,
  channelId: string,
  { kind, ref }: Practice,
): Promise<void> {
  return upsertPractice(db, { user_id: userId, channel_id: channelId, kind, ref, used_at: now() });
}

export function endPractice({ db }: Dependencies, userId: string, channelId: string): Promise<void> {
  return deletePractice(db, userId, channelId);
}

export async function openPractice(
  { db, now }: Dependencies,
  userId: string,
  channelId: string,
): Promise<Practice | undefined> {
  const row = await practiceRow(db, userId, channelId);
  return row && row.used_at > now() - PRACTICE_LIFE ? row : undefined;
}
