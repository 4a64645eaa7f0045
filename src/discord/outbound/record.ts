/**
 * What a delivery does to its row. Deliveries may race, in one process or several. The newest message is always
 * the one that holds the subject, every other is shrunk, and the row stays due until that one shows its version.
 */
import type { Dependencies } from '../../dependencies.js';
import { outboxRow, swapRow, type Subject } from '../../store/outbox.js';
import { placeOf } from '../../store/place.js';
import type { OutboxRow } from '../../store/schema.js';
import type { News } from './news.js';
import type { Tidier } from './shrink.js';

export function subjectOf({ kind, subject_id: id }: OutboxRow): Subject {
  return { kind, id };
}

/** Ids grow with time. */
export function isOlderMessage(id: string, than: string | null): boolean {
  return than !== null && BigInt(id) < BigInt(than);
}

/** Records that `news`, drawn for the row as it was in `drawn`, is in a message. True if more is due at once. */
export async function recordDelivery(
  { db, now }: Dependencies,
  tidier: Tidier,
  { drawn, news, messageId }: { drawn: OutboxRow; news: News; messageId: string },
): Promise<boolean> {
  const shrink = (id: string, summary: string | null): void =>
    tidier.add(placeOf(drawn), id, news.shrink?.(summary) ?? { ...news.view, rows: [] });

  for (let row: OutboxRow | undefined = drawn; row; row = await outboxRow(db, subjectOf(drawn))) {
    const isCurrent = row.version === drawn.version;
    const summary = news.summarise?.(row.message_id === messageId ? row.summary : null) ?? null;
    if (isOlderMessage(messageId, row.message_id)) {
      shrink(messageId, summary);
      return isCurrent && row.state === 'due' && (await swapRow(db, row, { due_at: now() }));
    }
    // A newer version that is already due may be in another's hands, and keeps its time.
    const dueAt = !isCurrent && row.state === 'due' ? row.due_at : now();
    const state = !isCurrent ? 'due' : news.isFinal ? 'closed' : 'delivered';
    if (!(await swapRow(db, row, { message_id: messageId, summary, state, due_at: dueAt }))) continue;
    if (row.message_id && row.message_id !== messageId) shrink(row.message_id, row.summary);
    return state === 'due' && dueAt <= now();
  }
  return false;
}

/** Records that nothing could be sent. News that needs a message waits for an interaction. */
export async function recordNoWay({ db, now }: Dependencies, drawn: OutboxRow, news: News): Promise<void> {
  const row = await outboxRow(db, subjectOf(drawn));
  const state = news.method !== 'edit-only' ? 'waiting' : news.isFinal ? 'closed' : 'delivered';
  if (row?.state === 'due' && row.version === drawn.version && row.message_id === drawn.message_id)
    // A message that could not be closed is forgotten, which tells a click on it to do that.
    await swapRow(db, row, { state, due_at: now(), ...(state === 'closed' && { message_id: null }) });
}
