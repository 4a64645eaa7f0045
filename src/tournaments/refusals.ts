import type { Result } from '../rules/index.js';
import type { RulingRefusal } from './incidents.js';
import type { StartRefusal } from './typing/start-time.js';

export type TournamentRefusal =
  | RulingRefusal
  | StartRefusal
  | {
      readonly reason:
        | 'tournament-none'
        | 'tournament-already-open'
        | 'tournament-cannot-post'
        | 'tournament-started'
        | 'tournament-not-started'
        | 'tournament-over'
        | 'tournament-already-in'
        | 'tournament-not-in'
        | 'tournament-too-few'
        | 'tournament-officials-only';
    }
  | { readonly reason: 'tournament-full' | 'tournament-too-many'; readonly most: number }
  | { readonly reason: 'tournament-not-entered' | 'tournament-out'; readonly userId: string }
  | { readonly reason: 'tournament-score-unreadable'; readonly text: string };

export type Attempt<Value> = Result<Value, TournamentRefusal>;
