import type { Result } from '../rules/index.js';

export type TournamentRefusal =
  | {
      readonly reason:
        | 'tournament-none'
        | 'tournament-damaged'
        | 'tournament-already-open'
        | 'tournament-already-weekly'
        | 'tournament-rounds-swiss-only'
        | 'tournament-guests-wood-only'
        | 'tournament-in-match-thread'
        | 'tournament-started'
        | 'tournament-not-started'
        | 'tournament-over'
        | 'tournament-already-in'
        | 'tournament-not-in'
        | 'tournament-not-entered'
        | 'tournament-withdrawn'
        | 'tournament-out'
        | 'tournament-not-withdrawn'
        | 'tournament-needed'
        | 'tournament-too-few'
        | 'tournament-officials-only'
        | 'tournament-no-match'
        | 'tournament-not-your-match'
        | 'tournament-result-stands'
        | 'tournament-result-changed'
        | 'tournament-built-on'
        | 'tournament-needs-winner'
        | 'tournament-nothing-to-clear'
        | 'tournament-next-wood-only'
        | 'tournament-round-called'
        | 'tournament-draw-stands'
        | 'season-closed'
        | 'season-evening-in-play'
        | 'guest-is-member'
        | 'guest-unknown'
        | 'guest-not-yours'
        | 'guest-met-member';
    }
  | { readonly reason: 'tournament-full' | 'tournament-too-many'; readonly most: number }
  | {
      readonly reason: 'tournament-results-missing';
      readonly round: number;
      readonly tables: string;
      readonly count: number;
    }
  | { readonly reason: 'tournament-score-impossible'; readonly games: number; readonly scores: string }
  | { readonly reason: 'guest-list-ambiguous'; readonly text: string }
  | { readonly reason: 'guest-name-unreadable'; readonly text: string; readonly most: number };

export type Attempt<Value> = Result<Value, TournamentRefusal>;
