/** The messages that must be brought up to date. A change and its row are saved in one transaction. */
import { sql } from 'kysely';
import { DAY, HOUR } from '../time.js';
import { inShare, placeColumns, scopeOf, type Place, type Share } from './place.js';
import type { Database, OutboxRow } from './schema.js';

/** Something that a message shows. */
export interface Subject {
  readonly kind: string;
  readonly id: string;
  /** Which of its messages is meant, where it has several. By default the one in its channel. */
  readonly screen?: string;
}

export const CHANNEL = 'channel';

/** How long an interaction has to show what it changed, before the outbox's loop may. */
export const HEAD_START = 4000;

const KEY = ['subject_id', 'kind', 'screen'] as const;

export function subjectOf({ kind, subject_id: id, screen }: OutboxRow): Required<Subject> {
  return { kind, id, screen };
}

/** Names the row's subject and screen. An outdated row has the name of the row that it came from. */
export function screenKey({ kind, subject_id: id, screen }: OutboxRow): string {
  return `${kind} ${id} ${screen.split('/')[0]}`;
}

function keyOf({ kind, id, screen = CHANNEL }: Subject): Pick<OutboxRow, 'kind' | 'subject_id' | 'screen'> {
  return { kind, subject_id: id, screen };
}

/** Says that a screen of the subject must be brought up to date in this place, from `dueAt`. */
export function enqueue(db: Database, subject: Subject, place: Place, dueAt: number): Promise<OutboxRow> {
  const due = { ...placeColumns(place), due_at: dueAt, state: 'due' } as const;
  return db
    .insertInto('outbox')
    .values({ ...keyOf(subject), version: 1, ...due })
    .onConflict((conflict) => conflict.columns(KEY).doUpdateSet({ ...due, version: sql`outbox.version + 1` }))
    .returningAll()
    .executeTakeFirstOrThrow();
}

/** The same for every screen that the subject already has, or only for the one that it names. */
export async function requeue(db: Database, { kind, id, screen }: Subject, dueAt: number): Promise<void> {
  await db
    .updateTable('outbox')
    .set({ state: 'due', due_at: dueAt, version: sql`version + 1` })
    .where((is) => is.and({ subject_id: id, kind, screen }))
    .where('state', '<>', 'outdated')
    .execute();
}

/** The same for every message of a kind that may yet change. */
export async function requeueDelivered(db: Database, kind: string, dueAt: number): Promise<void> {
  await db
    .updateTable('outbox')
    .set({ state: 'due', due_at: dueAt, version: sql`version + 1` })
    .where((is) => is.and({ kind, state: 'delivered' }))
    .execute();
}

/** Sends a screen to another place. Its message in the old place is shrunk there. */
export async function moveScreen(db: Database, subject: Subject, place: Place, dueAt: number): Promise<void> {
  const was = await outboxRow(db, subject);
  const row = await enqueue(db, subject, place, dueAt);
  if (!was?.message_id || was.channel_id === place.channelId) return;
  await outdate(db, was, dueAt);
  await swapRow(db, row, { message_id: null });
}

/** For a subject that is out of date before it was ever posted. */
export async function dropUnsent(db: Database, subject: Subject): Promise<void> {
  await db
    .deleteFrom('outbox')
    .where((is) => is.and(keyOf(subject)))
    .where('message_id', 'is', null)
    .execute();
}

export function outboxRow(db: Database, subject: Subject): Promise<OutboxRow | undefined> {
  return db
    .selectFrom('outbox')
    .selectAll()
    .where((is) => is.and(keyOf(subject)))
    .executeTakeFirst();
}

/** Whether the subject was in its channel at a moment. An offer that 1.0.0 posted has no row, and was. */
export async function wasShownBy(db: Database, subject: Subject, time: number): Promise<boolean> {
  const row = await outboxRow(db, subject);
  return !row || (row.shown_at !== null && row.shown_at <= time);
}

export function dueScreens(db: Database, { kind, id }: Subject): Promise<OutboxRow[]> {
  return db
    .selectFrom('outbox')
    .selectAll()
    .where((is) => is.and({ subject_id: id, kind }))
    .where('state', '=', sql.lit('due'))
    .execute();
}

/** The rows whose time has come: the longest waiting of those that are due, or the latest of the outdated. */
export function readyRows(
  db: Database,
  state: 'due' | 'outdated',
  { share, now, limit }: { share: Share; now: number; limit: number },
): Promise<OutboxRow[]> {
  // SQLite uses a partial index, and keeps its plan, only where the state and the limit are literals.
  return db
    .selectFrom('outbox')
    .selectAll()
    .where('state', '=', sql.lit(state))
    .where('due_at', '<=', now)
    .where(inShare(share))
    .orderBy('due_at', state === 'due' ? 'asc' : 'desc')
    .limit(sql.lit(limit))
    .execute();
}

/** A row of this server or DM that waits for an interaction, from this very channel if there is one. */
export function waitingRow(db: Database, place: Place): Promise<OutboxRow | undefined> {
  return db
    .selectFrom('outbox')
    .selectAll()
    .where('scope', '=', scopeOf(place))
    .where('state', '=', sql.lit('waiting'))
    .orderBy((is) => is('channel_id', '=', place.channelId), 'desc')
    .limit(sql.lit(1))
    .executeTakeFirst();
}

/** For when the bot can post in a server again. */
export async function retryWaitingRows(db: Database, scope: string, now: number): Promise<void> {
  await db
    .updateTable('outbox')
    .set({ state: 'due', due_at: now })
    .where('scope', '=', scope)
    .where('state', '=', sql.lit('waiting'))
    .execute();
}

type Changes = Partial<Pick<OutboxRow, 'state' | 'due_at' | 'message_id' | 'shown_at' | 'summary'>>;

/** Compare-and-swap: changes the row only if it is still as it was read. */
export async function swapRow(db: Database, row: OutboxRow, changes: Changes): Promise<boolean> {
  const { subject_id, kind, screen, version, due_at } = row;
  const { numUpdatedRows } = await db
    .updateTable('outbox')
    .set(changes)
    .where((is) => is.and({ subject_id, kind, screen, version, due_at }))
    .where(sql`coalesce(message_id, '')`, '=', row.message_id ?? '')
    .executeTakeFirstOrThrow();
  return numUpdatedRows === 1n;
}

/**
 * Queues the shrinking of the row's message, whose place a newer one has taken. If that is queued already, the row gets
 * a new version, since a late edit may have landed just after the message was shrunk.
 */
export async function outdate(db: Database, row: OutboxRow, now: number): Promise<void> {
  await db
    .insertInto('outbox')
    .values({ ...row, screen: `${row.screen}/${row.message_id}`, state: 'outdated', due_at: now })
    .onConflict((conflict) => conflict.columns(KEY).doUpdateSet({ version: sql`outbox.version + 1` }))
    .execute();
}

/** Deletes those of the rows that still have the `unchanged` column as it was read. */
export async function deleteRows(
  db: Database,
  rows: readonly OutboxRow[],
  unchanged: 'message_id' | 'version',
): Promise<void> {
  const isOneOf = rows.map((row) => ({ ...keyOf(subjectOf(row)), [unchanged]: row[unchanged] }));
  if (rows.length > 0)
    await db
      .deleteFrom('outbox')
      .where((is) => is.or(isOneOf.map((columns) => is.and(columns))))
      .execute();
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

/** A closed row is kept for an hour, so that a late copy of its message is still found out and shrunk. */
export async function deleteSpentRows(db: Database, now: number): Promise<void> {
  for (const [state, life] of [
    ['closed', HOUR],
    ['outdated', 7 * DAY],
  ] as const)
    await db
      .deleteFrom('outbox')
      .where('state', '=', sql.lit(state))
      .where('due_at', '<=', now - life)
      .execute();
}
