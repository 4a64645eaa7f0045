import PQueue from 'p-queue';
import type { Logger } from 'pino';
import type { Place } from '../../store/place.js';
import type { WordedView } from '../views/message.js';
import type { Sender } from './sender.js';

/** Rewrites outdated messages when there is time. Nothing depends on it, so it may drop any of them. */
export interface Tidier {
  add(place: Place, messageId: string, view: WordedView): void;
  /** Drops what is queued, and waits for what is in flight. */
  close(): Promise<void>;
}

/** discord.js allows 50 requests a second besides callbacks; the rest are left for the outbox. */
const PER_SECOND = 30;
/** A whole second's edits at once would hold up the moves that arrive meanwhile. */
const AT_ONCE = 3;
const MAX_QUEUED = 500;

export function createTidier(sender: Sender, log: Logger): Tidier {
  const queue = new PQueue({
    concurrency: 10,
    interval: (1000 * AT_ONCE) / PER_SECOND,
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
      return queue.onPendingZero();
    },
  };
}
