/** The messages that must be brought up to date. A change and its row are saved in one transaction. */
import { sql } from 'kysely';
import { isUntold } from '../games/queries.js';
import type { PlaceColumns } from './columns.js';
import { compiledOnce } from './compiled-once.js';
import { inShare, placeColumns, scopeOf, type Place, type Share } from './place.js';
import type { Database, OutboxRow } from './schema.js';
import { UNHURRIED } from './sqlite.js';

/** Something that a message shows. */
export interface Subject {
  readonly kind: string;
  readonly id: string;
}

/** How long an interaction has to show what it changed, before the outbox's loop may. */
export const HEAD_START = 4000;

const upsertRow = compiledOnce(
  (db, { kind, id, ...columns }: Subject & PlaceColumns & { due_at: number }) => {
    const due = { ...columns, state: 'due' } as const;
    return db
      .insertInto('outbox')
      .values({ kind, subject_id: id, version: 1, ...due })
      .onConflict((conflict) =>
        conflict.columns(['subject_id', 'kind']).doUpdateSet({ ...due, version: sql`outbox.version + 1` }),
      );
  },
);

/** Says that the subject must be brought up to date in this place, from `dueAt`. It replaces any earlier row. */
export async function enqueue(
  db: Database,
  { kind, id }: Subject,
  place: Place,
  dueAt: number,
): Promise<void> {
  await upsertRow(db, { kind, id, due_at: dueAt, ...placeColumns(place) });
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

const selectRow = compiledOnce((db, { kind, id }: Subject) =>
  db.selectFrom('outbox').selectAll().where('subject_id', '=', id).where('kind', '=', kind),
);

export async function outboxRow(db: Database, { kind, id }: Subject): Promise<OutboxRow | undefined> {
  return (await selectRow(db, { kind, id })).rows[0];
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

const selectWaiting = compiledOnce(
  (db, { scope, channelId, userId }: Record<'scope' | 'channelId' | 'userId', string>) =>
    db
      .selectFrom('outbox')
      .selectAll()
      .where('scope', '=', scope)
      .where('state', '=', sql.lit('waiting'))
      .where(
        sql<boolean>`(channel_id = ${channelId}
        or kind = 'board' and exists (select 1 from games where id = subject_id and ${isUntold(userId)}))`,
      )
      // SQLite would plan the query afresh for each bound limit.
      .limit(sql.lit(1)),
);

/** A row that waits for an interaction: one of this channel, or a result that this user has not been told. */
export async function waitingRow(db: Database, place: Place, userId: string): Promise<OutboxRow | undefined> {
  return (await selectWaiting(db, { scope: scopeOf(place), channelId: place.channelId, userId })).rows[0];
}

type Changes = Partial<Pick<OutboxRow, 'state' | 'due_at' | 'message_id' | 'summary'>>;
type AsRead = Pick<OutboxRow, 'subject_id' | 'kind' | 'version'> & { wasDueAt: number; wasMessageId: string };

const updateRow = compiledOnce(
  (db, { subject_id, kind, version, wasDueAt, wasMessageId, ...changes }: AsRead & Changes) =>
    db
      .updateTable('outbox')
      .set(changes)
      .where((is) => is.and({ subject_id, kind, version, due_at: wasDueAt }))
      .where(sql`coalesce(message_id, '')`, '=', wasMessageId)
      .modifyEnd(UNHURRIED),
);

/**
 * Compare-and-swap: changes the row only if it is still as it was read. It does not wait for the disk, since
 * losing such a note only sends a message again.
 */
export async function swapRow(db: Database, row: OutboxRow, changes: Changes): Promise<boolean> {
  const { subject_id, kind, version, due_at: wasDueAt, message_id: messageId } = row;
  const values = { subject_id, kind, version, wasDueAt, wasMessageId: messageId ?? '', ...changes };
  return (await updateRow(db, values)).numAffectedRows === 1n;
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
