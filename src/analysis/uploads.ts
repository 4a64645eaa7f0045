/** A file that a user is importing. It is kept while they choose from it, as Discord's link to it expires. */
import { setImmediate } from 'node:timers/promises';
import type { Dependencies } from '../dependencies.js';
import { listRecords, refuse, type ListedRecord, type RecordRefusal, type Result } from '../rules/index.js';
import { newId } from '../store/ids.js';
import { DAY } from '../time.js';

export const UPLOAD_LIFE = DAY;

export async function gamesIn(text: string): Promise<Result<ListedRecord[], RecordRefusal>> {
  // Yield before going through a megabyte, so that other users are answered meanwhile.
  await setImmediate();
  return listRecords(text);
}

/** Replaces the user's last file. Returns the id under which its games can be listed again. */
export async function saveUpload({ db, now }: Dependencies, userId: string, text: string): Promise<string> {
  const id = newId();
  await setImmediate();
  const row = { user_id: userId, id, content: JSON.stringify(text), created_at: now() };
  await db
    .insertInto('uploads')
    .values(row)
    .onConflict((conflict) => conflict.column('user_id').doUpdateSet(row))
    .execute();
  return id;
}

export async function uploadedGames(
  { db }: Dependencies,
  userId: string,
  id: string,
): Promise<Result<ListedRecord[], RecordRefusal | { readonly reason: 'upload-gone' }>> {
  const row = await db
    .selectFrom('uploads')
    .select('content')
    .where((is) => is.and({ user_id: userId, id }))
    .executeTakeFirst();
  return row ? gamesIn(String(JSON.parse(row.content))) : refuse({ reason: 'upload-gone' });
}
