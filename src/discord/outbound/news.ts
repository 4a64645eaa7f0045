import type { Dependencies } from '../../dependencies.js';
import { DEFAULT_LANGUAGE, translator } from '../../language/translate.js';
import { defaultsOf } from '../../servers/defaults.js';
import type { Subject } from '../../store/outbox.js';
import { placeOf, type Place } from '../../store/place.js';
import type { OutboxRow } from '../../store/schema.js';
import type { WordedView } from '../message.js';
import type { NewThread } from './threads.js';

/** A message that Discord has taken, and for whom. */
export interface Shown {
  /** By Discord's clock. */
  readonly at: number;
  /** The only user who sees the message, if it is private. */
  readonly onlyTo?: string;
  /** Whether the message answered an interaction. */
  readonly isAnswer: boolean;
}

/** A subject as it stands now, and how to bring one of its screens up to date. */
export interface News {
  readonly view: WordedView;
  /**
   * What to do when no interaction is there to be answered:
   * - `post` a new message, which can notify people;
   * - `edit` the screen's message, or post if there is none;
   * - `edit-while-recent`, the same for as long as an interaction's token reaches the message;
   * - `edit-only`, and never post;
   * - `private`: edit a private message by its token, or else drop the screen;
   * - `wait` for an interaction.
   */
  readonly method: 'post' | 'edit' | 'edit-while-recent' | 'edit-only' | 'private' | 'wait';
  /** For a `post`: a click on the screen's message may rewrite that message instead, since nobody needs calling. */
  readonly mayRewriteClicked?: boolean;
  /** The least milliseconds between two unprompted edits, for a subject that changes faster than Discord allows. */
  readonly pause?: number;
  /** Whether the subject will never change again, so that its row can go. */
  readonly isFinal?: boolean;
  /** Whether only one user has to see the message, so that a private reply will do. */
  readonly isForOneUser?: boolean;
  /** The text to store for shrinking the message later. It is given the text stored so far, and must name no user. */
  readonly summarise?: (rewritten: string | null) => string;
  /** Runs in the transaction that records the delivery, which is `deps.db`. */
  readonly onShown?: (deps: Dependencies, shown: Shown) => Promise<void>;
  /** Runs when the screen can no longer be reached. */
  readonly onLost?: (deps: Dependencies) => Promise<void>;
  /** A thread to open first. */
  readonly thread?: NewThread;
}

/** The message that is to be drawn. */
export interface Destination {
  readonly screen: string;
  readonly place: Place;
  /** Set if a newer message has taken its place. What is drawn then loses its buttons. */
  readonly outdated?: { readonly summary: string | null };
}

/** Loads a subject by its id and draws it. Undefined if it is no longer stored. */
export type Drawer = (deps: Dependencies, id: string, to: Destination) => Promise<News | undefined>;

export type Draw = (subject: Subject, to: Destination) => Promise<News>;

export function drawWith(deps: Dependencies, drawers: Readonly<Record<string, Drawer>>): Draw {
  return async ({ kind, id }, to) => {
    const news = await drawers[kind]!(deps, id, to);
    if (news) return news;
    const t = translator((await defaultsOf(deps, to.place.guildId)).language ?? DEFAULT_LANGUAGE);
    return { view: { t, lines: [t('no-longer-stored')] }, method: 'edit-only', isFinal: true };
  };
}

export function destinationOf(row: OutboxRow): Destination {
  const outdated = row.state === 'outdated' ? { summary: row.summary } : undefined;
  return { screen: row.screen.split('/')[0]!, place: placeOf(row), outdated };
}
