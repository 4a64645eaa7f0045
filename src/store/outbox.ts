/** The messages that must be brought up to date. A change and its row are saved in one transaction. */
import { sql } from 'kysely';
import { isUntold } from '../games/queries.js';
import { inShare, placeColumns, scopeOf, type Place, type Share } from './place.js';
import type { Database, OutboxRow } from './schema.js';

/** Something that a message shows. */
export interface Subject {
  readonly kind: string;
  readonly id: string;
}

/** How long an interaction has to show what it changed, before the outbox's loop may. */
export const HEAD_START = 4000;

/** Says that the subject must be brought up to date in this place, from `dueAt`. It replaces any earlier row. */
export async function enqueue(
  db: Database,
  { kind, id }: Subject,
  place: Place,
  dueAt: number,
): Promise<void> {
  const due = { ...placeColumns(place), due_at: dueAt, state: 'due' } as const;
  await db
    .insertInto('outbox')
    .values({ kind, subject_id: id, version: 1, ...due })
    .onConflict((conflict) =>
      conflict.columns(['subject_id', 'kind']).doUpdateSet({ ...due, version: sql`outbox.version + 1` }),
    )
    .execute();
}

/** The same for a subject that may have a message already. One that has no row is left without. */
export async function requeue(db: Database, { kind, id }: Subject, dueAt: number): Promise<void> {
  await db
    .updateTable('outbox')
    .set({ state: 'due', due_at: dueAt, version: sql`version + 1` })
    .where((is) => is.and({ subject_id: id, kind }))
    .execute();
}

/** For a subject that is out of date before it was ever posted. */
export async function dropUnsent(db: Database, { kind, id }: Subject): Promise<void> {
  await db
    .deleteFrom('outbox')
    .where((is) => is.and({ subject_id: id, kind }))
    .where('message_id', 'is', null)
    .execute();
}

export function outboxRow(db: Database, { kind, id }: Subject): Promise<OutboxRow | undefined> {
  return db
    .selectFrom('outbox')
    .selectAll()
    .where('subject_id', '=', id)
    .where('kind', '=', kind)
    .executeTakeFirst();
}

/** Longest waiting first. */
export function dueRows(db: Database, share: Share, now: number, limit: number): Promise<OutboxRow[]> {
  return db
    .selectFrom('outbox')
    .selectAll()
    .where('state', '=', sql.lit('due'))
    .where('due_at', '<=', now)
    .where(inShare(share))
    .orderBy('due_at')
    .limit(sql.lit(limit))
    .execute();
}

/** A row that waits for an interaction: one of this channel, or a result that this user has not been told. */
export function waitingRow(db: Database, place: Place, userId: string): Promise<OutboxRow | undefined> {
  return (
    db
      .selectFrom('outbox')
      .selectAll()
      .where('scope', '=', scopeOf(place))
      .where('state', '=', sql.lit('waiting'))
      .where(
        sql<boolean>`(channel_id = ${place.channelId}
        or kind = 'board' and exists (select 1 from games where id = subject_id and ${isUntold(userId)}))`,
      )
      // SQLite would plan the query afresh for each bound limit.
      .limit(sql.lit(1))
      .executeTakeFirst()
  );
}

type Changes = Partial<Pick<OutboxRow, 'state' | 'due_at' | 'message_id' | 'summary'>>;

/** Compare-and-swap: changes the row only if it is still as it was read. */
export async function swapRow(db: Database, row: OutboxRow, changes: Changes): Promise<boolean> {
  const { subject_id, kind, version, due_at } = row;
  const { numUpdatedRows } = await db
    .updateTable('outbox')
    .set(changes)
    .where((is) => is.and({ subject_id, kind, version, due_at }))
    .where(sql`coalesce(message_id, '')`, '=', row.message_id ?? '')
    .executeTakeFirstOrThrow();
  return numUpdatedRows === 1n;
}

/** For when the system clock has stepped back, and left every row due in the future. */
export async function bringDueRowsForward(db: Database, now: number): Promise<void> {
  await db
    .updateTable('outbox')
    .set({ due_at: now })
    .where('state', '=', sql.lit('due'))
    .where('due_at', '>', now)
    .execute();
}

export async function deleteClosedRows(db: Database, before: number): Promise<void> {
  await db
    .deleteFrom('outbox')
    .where('state', '=', sql.lit('closed'))
    .where('due_at', '<=', before)
    .execute();
}
