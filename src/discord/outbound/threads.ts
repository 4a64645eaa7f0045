import {
  ChannelType,
  RateLimitError,
  Routes,
  ThreadAutoArchiveDuration,
  type APIThreadChannel,
  type REST,
} from 'discord.js';
import type { Logger } from 'pino';
import type { Dependencies } from '../../dependencies.js';
import { openChallengeRowsIn } from '../../games/challenge-row.js';
import { liveRowsIn } from '../../games/queries.js';
import { swapRow } from '../../store/outbox.js';
import type { Place } from '../../store/place.js';
import type { OutboxRow } from '../../store/schema.js';
import { HOUR } from '../../time.js';
import { hasThreadAlready, isRefused } from '../errors.js';

export interface NewThread {
  readonly name: string;
  /** The message to open it from, which shows it in the channel. */
  readonly messageId: string | null;
  readonly memberIds: readonly string[];
  /** Whether to wait, rather than do without, when the server has opened all the threads that it may for now. */
  readonly canWait: boolean;
  /** Hears its id, or undefined if Discord refuses. It must enqueue the subject anew, in that thread or without one. */
  readonly onOpened: (threadId: string | undefined) => Promise<void>;
}

/** Opens a public thread, or does nothing if it is to wait. An outage is left to throw. */
export type OpenThread = (place: Place, thread: NewThread) => Promise<void>;

const MAX_NAME = 100;

export function threadOpener(rest: REST, log: Logger): OpenThread {
  async function open(
    { channelId }: Place,
    { name, messageId, canWait }: NewThread,
  ): Promise<string | undefined> {
    const body = {
      name: [...name].slice(0, MAX_NAME).join(''),
      // Longer than the slowest turn, since nobody can press a button in an archived thread.
      auto_archive_duration: ThreadAutoArchiveDuration.OneWeek,
      ...(!messageId && { type: ChannelType.PublicThread }),
    };
    try {
      return (
        (await rest.post(Routes.threads(channelId, messageId ?? undefined), { body })) as APIThreadChannel
      ).id;
    } catch (error) {
      if (!isRefused(error) || (canWait && error instanceof RateLimitError)) throw error;
      // An earlier try opened it, and a thread has its message's id.
      if (messageId && hasThreadAlready(error)) return messageId;
      log.info({ err: error }, 'Discord refused a thread');
      return undefined;
    }
  }

  async function openAndFill(place: Place, thread: NewThread): Promise<void> {
    const id = await open(place, thread);
    // The first board need not wait for this, and reaches its player without it.
    for (const userId of id ? thread.memberIds : []) {
      rest
        .put(Routes.threadMembers(id!, userId))
        .catch((error: unknown) => log.debug({ err: error }, 'could not add a player to a thread'));
    }
    await thread.onOpened(id);
  }

  // The row stays due. discord.js knows when the limit ends, so trying again before then costs no request.
  return (place, thread) =>
    openAndFill(place, thread).catch((error: unknown) => {
      if (!(error instanceof RateLimitError)) throw error;
    });
}

/** Archives the thread of an outbox row, or puts the row off while a game or a challenge is open there. */
export type ArchiveThread = (row: OutboxRow) => Promise<void>;

export function threadArchiver({ db, now }: Dependencies, rest: REST): ArchiveThread {
  return async (row) => {
    const { scope, channel_id: id } = row;
    const open = [...(await liveRowsIn(db, scope, id)), ...(await openChallengeRowsIn(db, id))];
    if (open.length > 0) return void (await swapRow(db, row, { due_at: now() + HOUR }));
    await rest.patch(Routes.channel(id), { body: { archived: true } }).catch((error: unknown) => {
      // Any other refusal means that the thread is archived already, or is gone.
      if (!isRefused(error) || error instanceof RateLimitError) throw error;
    });
    await swapRow(db, row, { state: 'closed' });
  };
}
