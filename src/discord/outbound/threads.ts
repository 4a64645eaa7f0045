import {
  ChannelType,
  RateLimitError,
  Routes,
  ThreadAutoArchiveDuration,
  type APIThreadChannel,
  type REST,
  type RESTPatchAPIChannelJSONBody,
} from 'discord.js';
import type { Logger } from 'pino';
import type { Dependencies } from '../../dependencies.js';
import { openChallengeRowsIn } from '../../games/challenge-row.js';
import { liveRowsIn } from '../../games/queries.js';
import { threadAt, threadNameAt } from '../../games/screens.js';
import { enqueue, swapRow } from '../../store/outbox.js';
import { placeOf, type Place } from '../../store/place.js';
import type { OutboxRow } from '../../store/schema.js';
import { HOUR } from '../../time.js';
import { hasThreadAlready, isForbidden, isRefused } from '../errors.js';

/** Only a missing permission is `isForbidden`. A server may also have too many threads, or have opened them too fast. */
type Opening = { readonly threadId: string } | { readonly isForbidden: boolean };

export interface NewThread {
  readonly name: string;
  /** The message to open it from, which shows it in the channel. */
  readonly messageId: string | null;
  readonly memberIds: readonly string[];
  /** Whether to wait, rather than do without, when the server has opened all the threads that it may for now. */
  readonly canWait: boolean;
  /** Must enqueue the subject anew, in the thread or without one. */
  readonly onOpened: (outcome: Opening) => Promise<void>;
}

/** Opens a public thread. An outage is left to throw, and so is a rate limit if the thread can wait. */
export type OpenThread = (place: Place, thread: NewThread) => Promise<void>;

const MAX_NAME = 100;

export function threadOpener(rest: REST, log: Logger): OpenThread {
  async function open({ channelId }: Place, { name, messageId, canWait }: NewThread): Promise<Opening> {
    const body = {
      name: [...name].slice(0, MAX_NAME).join(''),
      // Longer than the slowest turn, since nobody can press a button in an archived thread.
      auto_archive_duration: ThreadAutoArchiveDuration.OneWeek,
      ...(!messageId && { type: ChannelType.PublicThread }),
    };
    try {
      const thread = await rest.post(Routes.threads(channelId, messageId ?? undefined), { body });
      return { threadId: (thread as APIThreadChannel).id };
    } catch (error) {
      if (!isRefused(error) || (canWait && error instanceof RateLimitError)) throw error;
      // An earlier try opened it, and a thread has its message's id.
      if (messageId && hasThreadAlready(error)) return { threadId: messageId };
      log.info({ err: error }, 'Discord refused a thread');
      return { isForbidden: isForbidden(error) };
    }
  }

  return async (place, thread) => {
    const outcome = await open(place, thread);
    // The first board need not wait for this, and reaches its player without it.
    if ('threadId' in outcome) {
      for (const userId of thread.memberIds) {
        rest
          .put(Routes.threadMembers(outcome.threadId, userId))
          .catch((error: unknown) => log.debug({ err: error }, 'could not add a player to a thread'));
      }
    }
    await thread.onOpened(outcome);
  };
}

/** Does what an outbox row asks of a thread: to rename it, or to archive it once no game or challenge is open there. */
export type TidyThread = (row: OutboxRow) => Promise<void>;

/** The name of a thread whose player has had their data erased. It reads the same in every language. */
const NAMELESS = 'Mraha';

export function threadTidier({ db, now }: Dependencies, rest: REST): TidyThread {
  async function patch(id: string, body: RESTPatchAPIChannelJSONBody): Promise<void> {
    await rest.patch(Routes.channel(id), { body }).catch((error: unknown) => {
      // Any other refusal means that the thread is archived already, or is locked or gone.
      if (!isRefused(error) || error instanceof RateLimitError) throw error;
    });
  }

  return async (row) => {
    const place = placeOf(row);
    const { channelId: id } = place;
    if (row.screen === threadNameAt(place).screen) {
      // An archived thread cannot be renamed, so it is opened, and then archived again.
      await patch(id, { name: NAMELESS, archived: false });
      await enqueue(db, threadAt(place), place, now());
    } else {
      const open = [...(await liveRowsIn(db, row.scope, id)), ...(await openChallengeRowsIn(db, id))];
      if (open.length > 0) return void (await swapRow(db, row, { due_at: now() + HOUR }));
      await patch(id, { archived: true });
    }
    await swapRow(db, row, { state: 'closed' });
  };
}
