import { LRUCache } from 'lru-cache';
import type { Logger } from 'pino';
import type { Dependencies } from '../../dependencies.js';
import type { Reach } from '../../games/referee/outages.js';
import { inTransaction, withoutFlush } from '../../store/database.js';
import {
  dueScreens,
  outboxRow,
  readyRows,
  requeue,
  screenKey,
  subjectOf,
  swapRow,
  type Subject,
} from '../../store/outbox.js';
import { placeOf } from '../../store/place.js';
import type { OutboxRow } from '../../store/schema.js';
import type { Tasks } from '../../tasks.js';
import { isMalformed, isPlaceGone, isRefused, waitAskedBy } from '../errors.js';
import { closePlace } from '../places.js';
import type { Sent } from '../requests.js';
import { destinationOf, type Draw, type News } from './news.js';
import { recordDelivery, recordNoWay } from './record.js';
import type { Posted, Sender } from './sender.js';
import type { OpenThread, TidyThread } from './threads.js';

/** Delivers the rows of the outbox: by a live interaction, else in the channel, else at the next interaction there. */
export interface Outbox {
  readonly draw: Draw;
  /** Shows a screen in answer to an interaction. `send` may decline, and a failure is logged: the row then stays as it was. */
  answerWith(row: OutboxRow, send: (news: News) => Promise<Posted> | undefined): Promise<Posted | undefined>;
  /** Delivers the screens of a subject that are still due, now. Those of another process's places are left to that process. */
  release(subject: Subject): Promise<void>;
  /** Resolves once the deliveries of a subject that are in flight have been recorded. */
  landed(subject: Subject): Promise<unknown>;
  /** Whether a private message is the screen of some subject. */
  isScreen(messageId: string): boolean;
  /** Starts delivering, in the background, all whose time has come. */
  deliverDue(): void;
  /** How many screens are being delivered. */
  load(): number;
}

export interface OutboxParts {
  readonly deps: Dependencies;
  readonly draw: Draw;
  readonly reach: Reach;
  readonly sender: Sender;
  readonly openThread: OpenThread;
  readonly tidyThread: TidyThread;
  /** Called when a message may have become outdated. */
  readonly onDelivered: () => void;
  readonly tasks: Tasks;
  readonly log: Logger;
}

/** How long a process that claims a row has, before it is presumed dead or failed. */
const LEASE = 8000;
const RENEW_AFTER = 3000;
const MAX_IN_FLIGHT = 100;

export function createOutbox(parts: OutboxParts): Outbox {
  const { deps, draw, reach, sender, openThread, tidyThread, onDelivered, tasks, log } = parts;
  const { db, now } = deps;
  const inFlight = new Set<{ readonly row: OutboxRow; readonly done: Promise<unknown>; leasedAt: number }>();
  const isInFlight = (row: OutboxRow): boolean =>
    [...inFlight].some((each) => screenKey(each.row) === screenKey(row));
  const editedAt = new LRUCache<string, number>({ max: 1000 });

  /** `work` says whether it has left more due. A failure leaves the row due, to be tried again. */
  async function fly(row: OutboxRow, work: () => Promise<boolean>): Promise<void> {
    const done = work().catch((error: unknown) =>
      log.warn({ err: error, [row.kind]: row.subject_id }, 'a message is still to be delivered'),
    );
    const flight = { row, done, leasedAt: now() };
    inFlight.add(flight);
    const isMoreDue = await done;
    inFlight.delete(flight);
    if (isMoreDue) deliverDue();
  }

  /** Claims the row. If several processes race, only one succeeds. */
  async function lease(row: OutboxRow | undefined): Promise<OutboxRow | undefined> {
    const changes = { due_at: now() + LEASE };
    return row?.state === 'due' && (await swapRow(db, row, changes)) ? { ...row, ...changes } : undefined;
  }

  /** Records a delivery. If a power cut loses that record, the message is only delivered again. */
  function transact(work: (deps: Dependencies) => Promise<boolean>): Promise<boolean> {
    return withoutFlush(db, (connection) =>
      inTransaction(connection, (transaction) => work({ ...deps, db: transaction })),
    ).finally(onDelivered);
  }

  async function sendOrGiveUp(row: OutboxRow, news: News): Promise<Sent | undefined> {
    try {
      return await sender.send(row, news);
    } catch (error) {
      // A player is waiting for a private screen, and is better called in the channel than kept waiting for a retry.
      const isPassing = !isRefused(error) || waitAskedBy(error) !== undefined;
      if (isPassing && news.method !== 'private') throw error;
      log[isMalformed(error) ? 'error' : 'info'](
        { err: error, [row.kind]: row.subject_id },
        'Discord refused a post',
      );
      if (isPlaceGone(error)) await closePlace(deps, row.scope, row.channel_id);
      return undefined;
    }
  }

  async function deliver(due: OutboxRow): Promise<boolean> {
    const row = await lease(due);
    if (!row || reach.connections().some(({ unavailable }) => unavailable.includes(row.scope))) return false;
    try {
      return await deliverLeased(row);
    } catch (error) {
      const wait = waitAskedBy(error);
      if (wait === undefined) throw error;
      log.info({ wait, [row.kind]: row.subject_id }, 'Discord asked for a message to wait');
      await swapRow(db, row, { due_at: now() + wait });
      return false;
    }
  }

  async function deliverLeased(row: OutboxRow): Promise<boolean> {
    if (row.kind === 'thread') return tidyThread(row).then(() => false);
    const news = await draw(subjectOf(row), destinationOf(row));
    if (news.thread) {
      await openThread(placeOf(row), news.thread);
      const moved = await outboxRow(db, subjectOf(row));
      return moved !== undefined && moved.version !== row.version && deliver(moved);
    }
    if (news.pause && row.message_id) {
      const restsUntil = (editedAt.get(row.message_id) ?? -Infinity) + news.pause;
      if (now() < restsUntil) return swapRow(db, row, { due_at: restsUntil }).then(() => false);
      editedAt.set(row.message_id, now());
    }
    const sent = await sendOrGiveUp(row, news);
    return transact(async (within) => {
      if (!sent) return recordNoWay(within, row, news).then(() => news.method === 'private');
      if (sent.isEarlierTry) await requeue(within.db, subjectOf(row), now());
      else await news.onShown?.(within, { at: sent.at, isAnswer: false });
      return recordDelivery(within, { drawn: row, news, messageId: sent.id, isAnswer: false }, sent.at);
    });
  }

  /** A rate limit can keep a row waiting for longer than its lease. */
  async function renewLeases(): Promise<void> {
    for (const flight of [...inFlight].filter(({ leasedAt }) => now() - leasedAt > RENEW_AFTER)) {
      flight.leasedAt = now();
      const row = await outboxRow(db, subjectOf(flight.row));
      if (inFlight.has(flight) && row?.version === flight.row.version) await lease(row);
    }
  }

  function deliverDue(): void {
    tasks.run('look for messages to deliver', async () => {
      await renewLeases();
      for (const { share } of reach.connections()) {
        for (const row of await readyRows(db, 'due', { share, now: now(), limit: MAX_IN_FLIGHT })) {
          if (inFlight.size < MAX_IN_FLIGHT && !isInFlight(row))
            tasks.run('deliver a message', () => fly(row, () => deliver(row)));
        }
      }
    });
  }

  return {
    draw,
    async answerWith(row, send) {
      let posted: Posted | undefined;
      await fly(row, async () => {
        const news = await draw(subjectOf(row), destinationOf(row));
        posted = await send(news);
        if (!posted) return false;
        const { id: messageId, at, onlyTo } = posted;
        // Discord may make private a reply that was meant for the channel, which then has still to be told.
        const isDelivered = !onlyTo || news.isForOneUser || news.method === 'private';
        if (isDelivered) sender.remember(posted, row);
        return transact(async (within) => {
          await news.onShown?.(within, { at, onlyTo, isAnswer: true });
          return isDelivered && recordDelivery(within, { drawn: row, news, messageId, isAnswer: true }, at);
        });
      });
      return posted;
    },
    async release(subject) {
      const rows = await dueScreens(db, subject);
      const isOurs = (row: OutboxRow): boolean =>
        reach.connections().some(({ share }) => row.shard_key % share.count === share.index);
      await Promise.all(
        rows.map((row) =>
          isOurs(row) && !isInFlight(row)
            ? fly(row, () => deliver(row))
            : swapRow(db, row, { due_at: now() }),
        ),
      );
    },
    landed: ({ kind, id }) =>
      Promise.all(
        [...inFlight].flatMap(({ row, done }) => (row.kind === kind && row.subject_id === id ? [done] : [])),
      ),
    isScreen: sender.isRemembered,
    deliverDue,
    load: () => inFlight.size,
  };
}
