import type { MoveRefusal, Result } from '../rules/index.js';
import type { Session } from './game.js';

export type SessionRefusal =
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
  | { readonly reason: 'illegal-move'; readonly why: MoveRefusal; readonly session: Session }
  | { readonly reason: 'board-unseen' | 'game-damaged'; readonly session: Session }
  | {
      readonly reason: 'already-playing';
      readonly userId: string;
      readonly session: Session;
      readonly lacksThreads: boolean;
    }
  | {
      readonly reason: 'too-many-games' | 'opponent-too-many-games' | 'too-many-challenges';
      readonly most: number;
    }
  | { readonly reason: 'offer-too-soon'; readonly turns: number };

export type Attempt<Value> = Result<Value, SessionRefusal>;
