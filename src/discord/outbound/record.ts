import type { Dependencies } from '../../dependencies.js';
import { deleteRows, outboxRow, outdate, subjectOf, swapRow } from '../../store/outbox.js';
import type { OutboxRow } from '../../store/schema.js';
import type { News } from './news.js';

/**
 * Records a delivery in its outbox row. Deliveries may race, in one process or several. The row keeps the newest
 * message, every other message is shrunk, and the row stays due until the newest message shows the row's version.
 */

export interface Delivery {
  /** The row as it was when `news` was drawn. */
  readonly drawn: OutboxRow;
  readonly news: News;
  readonly messageId: string;
  readonly isAnswer: boolean;
}

/** Ids grow with time. A private screen, though, is wherever its user last acted, even on an older message. */
function isSuperseded({ news, messageId, isAnswer }: Delivery, row: OutboxRow): boolean {
  if (news.method !== 'private') return BigInt(messageId) < BigInt(row.message_id ?? 0);
  return !isAnswer && messageId !== row.message_id;
}

/** Records that the news is in a message, which appeared at `at`. True if more is due at once. */
export async function recordDelivery(
  { db, now }: Dependencies,
  delivery: Delivery,
  at: number,
): Promise<boolean> {
  const { drawn, news, messageId } = delivery;
  for (let row: OutboxRow | undefined = drawn; row; row = await outboxRow(db, subjectOf(drawn))) {
    const isCurrent = row.version === drawn.version;
    const summary = news.summarise?.(row.message_id === messageId ? row.summary : null) ?? null;
    if (isSuperseded(delivery, row)) {
      await outdate(db, { ...row, message_id: messageId, summary }, now());
      return isCurrent && row.state === 'due' && (await swapRow(db, row, { due_at: now() }));
    }
    // A newer version that is already due may be in another process's hands, and keeps its time.
    const dueAt = !isCurrent && row.state === 'due' ? row.due_at : now();
    const state = !isCurrent ? 'due' : news.isFinal ? 'closed' : 'delivered';
    const shown = { message_id: messageId, shown_at: row.shown_at ?? at, summary };
    if (!(await swapRow(db, row, { ...shown, state, due_at: dueAt }))) continue;
    if (row.message_id && row.message_id !== messageId) await outdate(db, row, now());
    return state === 'due' && dueAt <= now();
  }
  return false;
}

/** Records that nothing could be sent. A private screen is dropped, and news that needs a message waits for an interaction. */
export async function recordNoWay(deps: Dependencies, drawn: OutboxRow, news: News): Promise<void> {
  const { db, now } = deps;
  const row = await outboxRow(db, subjectOf(drawn));
  if (row?.state !== 'due' || row.message_id !== drawn.message_id) return;
  await news.onLost?.(deps);
  if (news.method === 'private') return deleteRows(db, [row], 'message_id');
  const state = news.method !== 'edit-only' ? 'waiting' : news.isFinal ? 'closed' : 'delivered';
  if (row.version === drawn.version)
    // A message that could not be closed is forgotten, which tells a click on it to do the closing.
    await swapRow(db, row, { state, due_at: now(), ...(state === 'closed' && { message_id: null }) });
}
