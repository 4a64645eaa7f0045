import { createHash } from 'node:crypto';
import { screenKey } from '../../store/outbox.js';
import { placeOf } from '../../store/place.js';
import type { OutboxRow } from '../../store/schema.js';
import { isPlaceGone, isRefused } from '../errors.js';
import type { Sent } from '../requests.js';
import type { News } from './news.js';
import type { Sender } from './sender.js';

const NONCE_LENGTH = 25;

/** The same for each try at one delivery, so that a post which Discord took without saying so is not doubled. */
function nonceOf(row: OutboxRow): string {
  return createHash('sha256')
    .update(`${screenKey(row)} ${row.version} ${row.message_id}`)
    .digest('hex')
    .slice(0, NONCE_LENGTH);
}

async function edit(sender: Sender, row: OutboxRow, { view, method }: News): Promise<Sent | undefined> {
  if (row.message_id === null || method === 'post') return undefined;
  if (method === 'edit-while-recent') return sender.editByToken(row.message_id, view);
  return sender.edit(placeOf(row), row.message_id, view).catch((error: unknown) => {
    // The message was deleted, is too old to edit, or is in an archived thread.
    if (!isRefused(error) || isPlaceGone(error)) throw error;
    return undefined;
  });
}

/** Sends news unprompted, by its method. Undefined if no way is open. */
export async function sendNews(sender: Sender, row: OutboxRow, news: News): Promise<Sent | undefined> {
  if (news.method === 'wait') return undefined;
  if (news.method === 'private') return sender.editPrivate(row, news.view);
  const edited = await edit(sender, row, news);
  if (edited || news.method === 'edit-only') return edited;
  return sender.post(placeOf(row), news.view, { after: row.message_id, nonce: nonceOf(row) });
}
