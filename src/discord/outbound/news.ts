import type { Dependencies } from '../../dependencies.js';
import type { WordedView } from '../message.js';
import type { NewThread } from './threads.js';

/** A subject as it stands now, and how to bring its place up to date. */
export interface News {
  readonly view: WordedView;
  /**
   * What to do unprompted. `post` a new message; `edit` the subject's message, or post one if it has none;
   * `edit-while-recent`, the same for as long as an interaction's token reaches it; `edit-only`, never posting;
   * or `wait` for an interaction.
   */
  readonly method: 'post' | 'edit' | 'edit-while-recent' | 'edit-only' | 'wait';
  /** Whether the subject will never change again, so that its row can go. */
  readonly isFinal?: boolean;
  /** Whether only one user has to see it, so that a private reply will do. */
  readonly isForOneUser?: boolean;
  /** Stored for `shrink`, so it must name no user. It is given that of the message which it rewrites, if any. */
  readonly summarise?: (rewritten: string | null) => string;
  /** What is left of a message once a newer one is out. By default, the view without its buttons. */
  readonly shrink?: (summary: string | null) => WordedView;
  /** Hears that it appeared at `at`, by Discord's clock: to the channel, or to `onlyTo` alone. */
  readonly onShown?: (at: number, onlyTo?: string) => Promise<void>;
  /** A thread to open instead. */
  readonly thread?: NewThread;
}

/** Loads a subject by its id and draws it. Undefined if it is no longer stored. */
export type Drawer = (deps: Dependencies, id: string) => Promise<News | undefined>;
