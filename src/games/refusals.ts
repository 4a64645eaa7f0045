import type { MoveRefusal, Result } from '../rules/index.js';
import type { Subject } from '../store/outbox.js';
import type { SeatedGame } from './game.js';

export type GameRefusal =
  | {
      readonly reason:
        | 'no-game'
        | 'never-played-here'
        | 'game-gone'
        | 'game-over'
        | 'not-a-player'
        | 'not-your-turn'
        | 'computer-thinking'
        | 'old-board'
        | 'out-of-time'
        | 'several-challenges'
        | 'several-offers'
        | 'challenge-unnamed'
        | 'position-finished'
        | 'challenge-yourself'
        | 'challenge-gone'
        | 'challenge-not-yours'
        | 'challenge-your-own'
        | 'challenge-open-to-all'
        | 'rematch-gone'
        | 'offer-lapsed'
        | 'offer-your-own'
        | 'offer-waiting'
        | 'nothing-to-take-back'
        | 'computer-plays-on'
        | 'tournament-no-takeback'
        | 'tournament-no-rematch'
        | 'hint-between-people'
        | 'live-position'
        | 'live-position-here'
        | 'review-unfinished';
    }
  | { readonly reason: 'illegal-move'; readonly why: MoveRefusal; readonly game: SeatedGame }
  | { readonly reason: 'game-damaged'; readonly game: SeatedGame }
  /** `unseen` is the message that the sender had not been shown, as far as has been recorded. */
  | { readonly reason: 'board-unseen'; readonly game: SeatedGame; readonly unseen: Subject }
  | { readonly reason: 'no-challenge' | 'offer-crossed'; readonly unseen?: Subject }
  | {
      readonly reason: 'already-playing';
      readonly userId: string;
      readonly game: SeatedGame;
      readonly lacksThreads: boolean;
    }
  | {
      readonly reason: 'too-many-games' | 'opponent-too-many-games' | 'too-many-challenges';
      readonly most: number;
    }
  | { readonly reason: 'offer-too-soon'; readonly turns: number };

export type Attempt<Value> = Result<Value, GameRefusal>;
