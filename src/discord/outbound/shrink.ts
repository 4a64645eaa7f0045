import { setTimeout as sleep } from 'node:timers/promises';
import PQueue from 'p-queue';
import type { Logger } from 'pino';
import type { Place } from '../../store/place.js';
import type { WordedView } from '../message.js';
import type { Sender } from './sender.js';

/** Rewrites outdated messages when there is time. Nothing depends on it, so it may drop any of them. */
export interface Tidier {
  add(place: Place, messageId: string, view: WordedView): void;
  /** Drops what is queued, and gives what is in flight a moment to end. */
  close(): Promise<void>;
}

/** Of the requests that this process may make besides callbacks. The rest are left for the outbox. */
const SHARE = 0.6;
/** A whole second's edits at once would hold up the moves that arrive meanwhile. */
const AT_ONCE = 3;
const MAX_QUEUED = 500;
const TIME_TO_END = 2000;

export function createTidier(sender: Sender, requestsPerSecond: number, log: Logger): Tidier {
  const queue = new PQueue({
    concurrency: 10,
    interval: (1000 * AT_ONCE) / (SHARE * requestsPerSecond),
    intervalCap: AT_ONCE,
  });
  return {
    add(place, messageId, view) {
      if (queue.size >= MAX_QUEUED) return;
      queue
        .add(() => sender.edit(place, messageId, view))
        .catch((error: unknown) => log.debug({ err: error }, 'could not tidy a message'));
    },
    close() {
      queue.pause();
      queue.clear();
      return Promise.race([queue.onPendingZero(), sleep(TIME_TO_END, undefined, { ref: false })]);
    },
  };
}
