import type { AnalysisRefusal } from '../analysis/saved-boards.js';
import type { ComputerRefusal } from '../computer/index.js';
import type { SeatedGame } from '../games/game.js';
import type { GameRefusal } from '../games/refusals.js';
import type { MoveRefusal, PositionRefusal, RecordRefusal } from '../rules/index.js';
import type { TournamentRefusal } from '../tournaments/refusals.js';
import type { Target } from './control.js';

type CommandRefusal =
  | {
      readonly reason:
        | 'busy'
        | 'unknown-control'
        | 'servers-only'
        | 'managers-only'
        | 'admin-no-game'
        | 'challenge-bot'
        | 'challenge-in-bot-dm'
        | 'replies-hidden'
        | 'not-your-challenge'
        | 'no-challenge'
        | 'several-challenges'
        | 'several-offers'
        | 'challenge-unnamed'
        | 'offer-crossed'
        | 'nothing-to-replay'
        | 'download-failed'
        | 'upload-gone'
        | 'show-hidden'
        | 'lesson-gone'
        | 'puzzle-gone';
    }
  | { readonly reason: 'puzzle-channel'; readonly channel: string }
  | { readonly reason: 'slow-down'; readonly seconds: number }
  | { readonly reason: 'admin-which-game'; readonly links: string }
  | { readonly reason: 'which-game'; readonly games: readonly { game: SeatedGame; target: Target }[] };

/** Every reason for saying no. Each is worded by the message `refusal-<reason>`, with its other fields as facts. */
export type Refusal =
  | CommandRefusal
  | ComputerRefusal
  | GameRefusal
  | TournamentRefusal
  | AnalysisRefusal
  | MoveRefusal
  | PositionRefusal
  | RecordRefusal;
