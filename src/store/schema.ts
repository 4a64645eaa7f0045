import type { Kysely } from 'kysely';
import type { RulesetId, Side } from '../rules/index.js';
import type { AnalysisTables } from './analysis-schema.js';
import type { Flag, PlaceColumns } from './columns.js';

export interface GameRow extends PlaceColumns {
  id: string;
  /** Grows with every write, which succeeds only against the version it read. */
  version: number;
  /** Grows whenever the board changes. Buttons carry it. */
  revision: number;
  shown_at: number | null;
  shown_privately_at: number | null;
  thread: 'none' | 'wanted' | 'opened' | 'refused';
  rules: RulesetId;
  /** A set position; null for the usual start. */
  start: string | null;
  turns: string;
  pending: string | null;
  taken_back: number;
  restored: Flag;
  /** A seat with no user is the computer's if `computer_side` says so, and otherwise anonymous. */
  south_id: string | null;
  south_name: string | null;
  south_username: string | null;
  south_language: string | null;
  south_acted_at: number | null;
  south_own_board: Flag;
  south_reopened: Flag;
  /** JSON, in a game across servers. */
  south_venue: string | null;
  north_id: string | null;
  north_name: string | null;
  north_username: string | null;
  north_language: string | null;
  north_acted_at: number | null;
  north_own_board: Flag;
  north_reopened: Flag;
  north_venue: string | null;
  computer_side: Side | null;
  /** The computer has a level or a rung. */
  level: number | null;
  rung: number | null;
  unaided: Flag;
  pace: string;
  rated: Flag;
  /** JSON. */
  clock: string;
  /** The milliseconds left to its player after each turn, parted by spaces. Empty without a bank of time. */
  banks: string;
  /** When the referee next looks at the game. Null once it has ended, or has been set aside. */
  due_at: number | null;
  /** JSON. */
  offers: string;
  winner: Side | null;
  termination: string | null;
  /** JSON. */
  rating_changes: string | null;
  rematch_of: string | null;
  /** JSON. */
  tournament_match: string | null;
  created_at: number;
  ended_at: number | null;
}

export interface SearchRow extends PlaceColumns {
  id: string;
  /** `open` is for anyone. An `invite` has a code, which its `guest` has given. A `rematch` is made for both players at once. */
  kind: 'open' | 'invite' | 'guest' | 'rematch';
  /** `missed`: its own player did not confirm. `unanswered`: the other did not. */
  state: 'waiting' | 'paired' | 'begun' | 'cancelled' | 'lapsed' | 'missed' | 'unanswered';
  user_id: string;
  name: string;
  language: string;
  /** When its game gets a thread. */
  threads: 'never' | 'auto' | 'always';
  rules: RulesetId;
  pace: string;
  rating: number;
  code: string | null;
  rematch_of: string | null;
  partner_id: string | null;
  confirmed: Flag;
  game_id: string | null;
  acted_at: number;
  expires_at: number;
  /** When the lobby's chore next looks at it. Null once it is closed. */
  due_at: number | null;
  created_at: number;
}

export interface ChallengeRow extends PlaceColumns {
  id: string;
  challenger_id: string;
  challenger_name: string | null;
  challenger_username: string | null;
  challenger_language: string;
  /** Empty when anyone may accept, since a unique index would let nulls repeat. */
  opponent_id: string;
  opponent_name: string | null;
  confirms: Flag;
  rules: RulesetId;
  start: string | null;
  first: string;
  pace: string;
  rated: Flag;
  /** Null: as the server says. */
  thread: Flag | null;
  rematch_of: string | null;
  /** A closed challenge is kept for its day, so that repeating it pings nobody. An accepted one is a game. */
  state: 'open' | 'declined' | 'withdrawn' | 'replaced' | 'lapsed';
  repeated: Flag;
  created_at: number;
}

/** One for each subject and screen. docs/architecture.md draws its states. */
export interface OutboxRow extends PlaceColumns {
  kind: string;
  subject_id: string;
  /** An outdated row's is that of the row it came from, a slash, and its message's id. */
  screen: string;
  /** Grows with every change to the subject that its message must show. */
  version: number;
  state: 'due' | 'waiting' | 'delivered' | 'closed' | 'outdated';
  /** While `due`, from when any process may take it up. Otherwise, since when it has been in its state. */
  due_at: number;
  /** The newest message that shows the subject. */
  message_id: string | null;
  /** When the subject first appeared on this screen, by Discord's clock. */
  shown_at: number | null;
  /** What that message shrinks to once a newer one is out. It names no user. */
  summary: string | null;
}

export interface RatingRow {
  /** A server, or `lobby` for the games across servers. */
  guild_id: string;
  rules: RulesetId;
  user_id: string;
  rating: number;
  deviation: number;
  volatility: number;
  games: number;
  /** As the player was last called in a rated game. Null if all of their games date from 1.0.0. */
  name: string | null;
}

export interface PlayerRow {
  user_id: string;
  language: string | null;
  /** How boards are shown to them; null for a picture. */
  display: string | null;
  /** The ids of the lessons and drills passed, separated by spaces. */
  lessons: string;
  /** Null until a puzzle has been tried. */
  puzzle_rating: number | null;
  puzzle_best_streak: number;
}

export interface GuildRow {
  guild_id: string;
  rules: RulesetId | null;
  pace: string | null;
  language: string | null;
  threads: string | null;
  time_zone: string | null;
  lobby: Flag | null;
}

/** Where a server has the daily puzzle posted. */
export interface PuzzleChannelRow {
  guild_id: string;
  channel_id: string;
  shard_key: number;
  /** The last day whose puzzle was put in the outbox. */
  posted_day: number;
}

export interface ImportRow {
  id: string;
  user_id: string;
  record: string;
  created_at: number;
}

export interface TournamentRow extends PlaceColumns {
  id: string;
  /** Grows with every write to it, its entrants or its games. */
  version: number;
  organiser_id: string | null;
  language: string;
  name: string;
  format: 'cup' | 'knockout' | 'league' | 'swiss';
  boards: 'discord' | 'wood';
  rounds: number | null;
  best_of: number;
  pace: string;
  rules: RulesetId;
  rated: Flag;
  threads: Flag;
  phase: 'entries' | 'playing' | 'finished' | 'cancelled';
  cancellation: 'organiser' | 'manager' | 'too-few' | 'never-started' | 'channel-gone' | 'damaged' | null;
  /** The latest round that was called. */
  round: number;
  /** JSON, as is `incidents`: the withdrawals and the results given by hand. Both name players by seed alone. */
  pairings: string;
  incidents: string;
  /** When the referee next looks at it; null while it only waits for a game to end. */
  due_at: number | null;
  starts_at: number | null;
  /** Only 1.1.0 read this. */
  zone_assumed: Flag;
  /** The start is `near`; or else this is why it waits for the organiser. */
  notice: 'near' | 'missed' | 'too-few' | 'draw-undone' | null;
  /** JSON, on the latest evening of a weekly series. */
  weekly: string | null;
  /** For an evening of a series: `open`, or the id of the last evening of its closed season. */
  season: string | null;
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
  /** The name of a guest. It stays when the guest is linked to a member. */
  guest: string | null;
  erased_as: string | null;
  lot: number;
  wood_won: number;
  wood_drawn: number;
  wood_lost: number;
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

export interface Tables extends AnalysisTables {
  games: GameRow;
  /**
   * Its primary key is what holds a player to one live game per channel. For a game that is to have a thread of
   * its own, `channel_id` is the game's id.
   */
  live_seats: { channel_id: string; user_id: string; game_id: string };
  challenges: ChallengeRow;
  searches: SearchRow;
  /** `about` is the user who is blocked; in other notes it only tells them apart. */
  lobby_notes: {
    user_id: string;
    kind: 'consent' | 'block' | 'lapse' | 'wrong-code';
    about: string;
    created_at: number;
  };
  tournaments: TournamentRow;
  tournament_entrants: EntrantRow;
  tournament_games: TournamentGameRow;
  outbox: OutboxRow;
  ratings: RatingRow;
  players: PlayerRow;
  guilds: GuildRow;
  puzzle_channels: PuzzleChannelRow;
  imports: ImportRow;
  /** The computer's analysis, as JSON, of a game or an import. */
  reviews: { id: string; analysis: string; created_at: number };
  /** Interactions already taken up by some process. */
  events: { id: string; created_at: number };
  /** When each shard was last known to be connected. */
  uptime: { shard: number; shard_count: number; seen_at: number };
}

export type Database = Kysely<Tables>;
