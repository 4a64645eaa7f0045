import type { Logger } from 'pino';

import type { Dependencies } from '../../dependencies.js';
import type { Reach } from '../../games/referee/reach.js';
import { DEFAULT_LANGUAGE, translator } from '../../language/translate.js';
import { defaultsOf } from '../../servers/defaults.js';
import { dueRows, outboxRow, requeue, swapRow, type Subject } from '../../store/outbox.js';
import { placeOf } from '../../store/place.js';
import type { OutboxRow } from '../../store/schema.js';
import type { Tasks } from '../../tasks.js';
import { isMalformed, isPlaceGone, isRefused } from '../errors.js';
import type { WordedView } from '../message.js';
import { closePlace } from '../places.js';
import type { Drawer, News } from './news.js';
import { recordDelivery, recordNoWay, subjectOf } from './record.js';
import { sendNews } from './send.js';
import type { Posted, Sender } from './sender.js';
import type { OpenThread } from './threads.js';
import type { Tidier } from './shrink.js';

/** Delivers the rows of the outbox: by a live interaction, else in the channel, else at the next interaction there. */
export interface Outbox {
  /**
   * Shows a subject by one of an interaction's ways of answering, which is told the message that shows it now.
   * If that fails, a row that is due goes unprompted.
   */
  answerWith(
    subject: Subject,
    send: (view: WordedView, messageId: string | null) => Promise<Posted>,
  ): Promise<Posted | undefined>;
  /** Delivers a due subject unprompted, without waiting for its time. */
  deliverNow(subject: Subject): Promise<void>;
  /** Starts delivering, in the background, all whose time has come. */
  deliverDue(): void;
  /** How many subjects are being delivered. */
  load(): number;
}

export interface OutboxParts {
  readonly deps: Dependencies;
  readonly drawers: Readonly<Record<string, Drawer>>;
  readonly reach: Reach;
  readonly sender: Sender;
  readonly openThread: OpenThread;
  readonly tidier: Tidier;
  readonly tasks: Tasks;
  readonly log: Logger;
}

/** How long a process that takes up a row has, before it is presumed dead or failed. */
const LEASE = 8000;
const RENEW_AFTER = 3000;
const MAX_IN_HAND = 100;

const keyOf = ({ kind, subject_id: id }: OutboxRow): string => `${kind} ${id}`;

export function createOutbox({
  deps,
  drawers,
  reach,
  sender,
  openThread,
  tidier,
  tasks,
  log,
}: OutboxParts): Outbox {
  const { db, now } = deps;
  const inHand = new Set<{ readonly row: OutboxRow; leasedAt: number }>();
  const isInHand = (row: OutboxRow): boolean => [...inHand].some((held) => keyOf(held.row) === keyOf(row));

  /** `work` says whether it has left more due. A failure leaves the row due, to be tried again. */
  async function hold(row: OutboxRow, work: () => Promise<boolean>): Promise<void> {
    const held = { row, leasedAt: now() };
    inHand.add(held);
    const isMoreDue = await work().catch((error: unknown) =>
      log.warn({ err: error, [row.kind]: row.subject_id }, 'a message is still to be delivered'),
    );
    inHand.delete(held);
    if (isMoreDue) deliverDue();
  }

  async function newsOf(row: OutboxRow): Promise<News> {
    const news = await drawers[row.kind]!(deps, row.subject_id);
    if (news) return news;
    const t = translator((await defaultsOf(deps, row.guild_id)).language ?? DEFAULT_LANGUAGE);
    return { view: { t, lines: [t('no-longer-stored')] }, method: 'edit-only', isFinal: true };
  }

  /** Of several processes that try, one gets the row. */
  async function lease(row: OutboxRow | undefined): Promise<OutboxRow | undefined> {
    const changes = { due_at: now() + LEASE };
    return row?.state === 'due' && (await swapRow(db, row, changes)) ? { ...row, ...changes } : undefined;
  }

  async function deliver(due: OutboxRow): Promise<boolean> {
    const row = await lease(due);
    if (!row || (row.guild_id && reach.isUnavailable(row.guild_id))) return false;
    const news = await newsOf(row);
    if (news.thread) {
      await openThread(placeOf(row), news.thread);
      const moved = await outboxRow(db, subjectOf(row));
      return moved !== undefined && moved.version !== row.version && deliver(moved);
    }
    const sent = await sendNews(sender, row, news).catch(async (error: unknown) => {
      if (!isRefused(error)) throw error;
      log[isMalformed(error) ? 'error' : 'info'](
        { err: error, [row.kind]: row.subject_id },
        'Discord refused a post',
      );
      if (isPlaceGone(error)) await closePlace(deps, row.scope, row.channel_id);
    });
    if (!sent) return recordNoWay(deps, row, news).then(() => false);
    await (sent.isEarlierTry ? requeue(db, subjectOf(row), now()) : news.onShown?.(sent.at));
    return recordDelivery(deps, tidier, { drawn: row, news, messageId: sent.id });
  }

  /** A rate limit can keep a row waiting for longer than its lease. */
  async function renewLeases(): Promise<void> {
    for (const held of [...inHand].filter(({ leasedAt }) => now() - leasedAt > RENEW_AFTER)) {
      held.leasedAt = now();
      const row = await outboxRow(db, subjectOf(held.row));
      if (inHand.has(held) && row?.version === held.row.version) await lease(row);
    }
  }

  function deliverDue(): void {
    tasks.run('look for messages to deliver', async () => {
      await renewLeases();
      for (const { share } of reach.connections()) {
        for (const row of await dueRows(db, share, now(), MAX_IN_HAND)) {
          if (inHand.size < MAX_IN_HAND && !isInHand(row))
            tasks.run('deliver a message', () => hold(row, () => deliver(row)));
        }
      }
    });
  }

  return {
    async answerWith(subject, send) {
      const row = await outboxRow(db, subject);
      if (!row) throw new Error(`the outbox has no ${subject.kind} ${subject.id}`);
      let posted: Posted | undefined;
      await hold(row, async () => {
        const news = await newsOf(row);
        posted = await send(news.view, row.message_id);
        await news.onShown?.(posted.at, posted.onlyTo);
        if (posted.onlyTo && !news.isForOneUser) return false;
        sender.remember(posted);
        return recordDelivery(deps, tidier, { drawn: row, news, messageId: posted.id });
      });
      if (!posted && row.state === 'due' && (await swapRow(db, row, { due_at: now() }))) deliverDue();
      return posted;
    },
    async deliverNow(subject) {
      const row = await outboxRow(db, subject);
      if (row && !isInHand(row)) await hold(row, () => deliver(row));
    },
    deliverDue,
    load: () => inHand.size,
  };
}
