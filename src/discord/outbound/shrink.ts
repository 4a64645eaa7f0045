import { setTimeout as sleep } from 'node:timers/promises';
import type { Logger } from 'pino';
import type { Dependencies } from '../../dependencies.js';
import type { Reach } from '../../games/referee/outages.js';
import { repeat, type Loop } from '../../repeat.js';
import { deleteRows, readyRows, subjectOf, swapRow } from '../../store/outbox.js';
import type { OutboxRow } from '../../store/schema.js';
import { isRefused } from '../errors.js';
import { destinationOf, type Draw } from './news.js';
import type { Sender } from './sender.js';

/** Rewrites the messages whose place a newer one has taken. They are rows of the outbox, so a kill loses none. */

/** The part of this process's requests that shrinking may use. The rest is left for news. */
const SHARE_OF_REQUESTS = 0.6;
/** A whole second's edits at once would hold up the moves that arrive meanwhile. */
const BATCHES_A_SECOND = 5;
const IDLE_PAUSE = 1000;
const RETRY_AFTER = 15_000;

export interface ShrinkParts {
  readonly deps: Dependencies;
  readonly draw: Draw;
  readonly sender: Sender;
  readonly reach: Reach;
  readonly requestsPerSecond: number;
  readonly log: Logger;
}

export function startShrinking({ deps, draw, sender, reach, requestsPerSecond, log }: ShrinkParts): Loop {
  const { db, now } = deps;
  const perSecond = SHARE_OF_REQUESTS * requestsPerSecond;
  const limit = Math.ceil(perSecond / BATCHES_A_SECOND);

  /** True unless the edit is worth trying again. */
  async function shrink(row: OutboxRow): Promise<boolean> {
    try {
      const { view, method } = await draw(subjectOf(row), destinationOf(row));
      await sender.send(row, {
        view: { ...view, rows: [], ping: [] },
        method: method === 'private' ? method : 'edit-only',
      });
      return true;
    } catch (error) {
      log.debug({ err: error }, 'could not shrink a message');
      if (!isRefused(error)) await swapRow(db, row, { due_at: now() + RETRY_AFTER });
      return isRefused(error);
    }
  }

  async function shrinkSome(): Promise<number> {
    let count = 0;
    for (const { share } of reach.connections()) {
      const rows = await readyRows(db, 'outdated', { share, now: now(), limit });
      const [done] = await Promise.all([
        Promise.all(rows.map(shrink)),
        sleep((1000 * rows.length) / perSecond),
      ]);
      const shrunk = rows.filter((_, index) => done[index]);
      await deleteRows(db, shrunk, 'version');
      count += rows.length;
    }
    return count > 0 ? 0 : IDLE_PAUSE;
  }

  // The referee reports a database that does not answer.
  return repeat(() => shrinkSome().catch(() => IDLE_PAUSE));
}
