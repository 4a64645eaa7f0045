import type { RulesetId, Side } from '../rules/index.js';
import type { Flag, PlaceColumns } from './columns.js';

export interface TournamentRow extends PlaceColumns {
  id: string;
  /** Grows with every write to it, its entrants or its games. */
  version: number;
  organiser_id: string | null;
  language: string;
  name: string;
  format: 'cup' | 'knockout' | 'league';
  best_of: number;
  pace: string;
  rules: RulesetId;
  rated: Flag;
  threads: Flag;
  phase: 'entries' | 'playing' | 'finished' | 'cancelled';
  cancellation: 'organiser' | 'manager' | 'too-few' | 'never-started' | 'channel-gone' | null;
  /** JSON: the withdrawals and the results set by hand. They name players by seed alone. */
  incidents: string;
  /** When the referee next looks at it; null while it only waits for a game to end. */
  due_at: number | null;
  starts_at: number | null;
  /** Whether that was typed as a time of day with no zone. */
  zone_assumed: Flag;
  started_at: number | null;
  created_at: number;
}

/** The only row of a tournament that names a player. Erasing them leaves their seed, lot and medal. */
export interface EntrantRow {
  tournament_id: string;
  seed: number;
  user_id: string | null;
  name: string | null;
  username: string | null;
  language: string | null;
  lot: number;
  /** 1, 2 or 3, once the tournament has finished. */
  medal: number | null;
}

/**
 * What a game means for its match: a winner, a draw, or a first turn never played. One that is `called-off`
 * is played again; one is `stopped` when its match has been decided without it.
 */
export type GameOutcome = Side | 'draw' | `${Side}-absent` | 'called-off' | 'stopped';

/** It outlives the game itself, which is deleted if both players erase their data. */
export interface TournamentGameRow {
  tournament_id: string;
  /** Counts the tournament's games in the order in which they began. */
  number: number;
  game_id: string;
  match_id: string;
  south_seed: number;
  north_seed: number;
  outcome: GameOutcome | null;
}

export interface TournamentTables {
  tournaments: TournamentRow;
  tournament_entrants: EntrantRow;
  tournament_games: TournamentGameRow;
}
