import type { Kysely } from 'kysely';
import type { RulesetId, Side } from '../rules/index.js';

// Discord ids are text, times are milliseconds since 1970, and truth is 0 or 1: SQLite has no booleans.
type Flag = 0 | 1;

export interface PlaceColumns {
  guild_id: string | null;
  channel_id: string;
  /** Whether the bot may post there unprompted, which a user-installed app may not. */
  can_post: Flag;
}

export interface GameRow extends PlaceColumns {
  id: string;
  /** Grows with every write, which succeeds only against the version it read. */
  version: number;
  /** Grows whenever the board changes. Buttons carry it. */
  revision: number;
  /** The server, or outside one the channel: the only place where the game can be seen. */
  scope: string;
  /** Modulo the number of shards, this is the shard that serves the game. */
  shard_key: number;
  rules: RulesetId;
  /** A set position; null for the usual start. */
  start: string | null;
  turns: string;
  pending: string | null;
  taken_back: number;
  /** A seat with no user is the computer's if `computer_side` says so, and otherwise anonymous. */
  south_id: string | null;
  south_language: string | null;
  south_acted_at: number | null;
  north_id: string | null;
  north_language: string | null;
  north_acted_at: number | null;
  computer_side: Side | null;
  level: number | null;
  pace: string;
  rated: Flag;
  deadline: number | null;
  clock_running: Flag;
  remind_at: number | null;
  owed: 'board' | 'reminder' | null;
  due_at: number | null;
  message_id: string | null;
  message_line: string | null;
  /** JSON. */
  offers: string;
  winner: Side | null;
  termination: string | null;
  /** JSON. */
  rating_changes: string | null;
  rematch_of: string | null;
  created_at: number;
  ended_at: number | null;
}

export interface ChallengeRow extends PlaceColumns {
  id: string;
  challenger_id: string;
  challenger_language: string;
  /** Empty when anyone may accept, since a unique index would let nulls repeat. */
  opponent_id: string;
  rules: RulesetId;
  start: string | null;
  first: string;
  pace: string;
  rated: Flag;
  rematch_of: string | null;
  /** A declined or withdrawn challenge is kept until it lapses, so that repeating it pings nobody. */
  open: Flag;
  message_id: string | null;
  created_at: number;
}

export interface RatingRow {
  guild_id: string;
  rules: RulesetId;
  user_id: string;
  rating: number;
  deviation: number;
  volatility: number;
  games: number;
}

export interface PlayerRow {
  user_id: string;
  language: string | null;
  /** The ids of the lessons passed, separated by spaces. */
  lessons: string;
  /** The last day whose puzzle was solved, counted from 1970. */
  puzzle_day: number | null;
  puzzle_streak: number;
  puzzle_best_streak: number;
}

export interface GuildRow {
  guild_id: string;
  rules: RulesetId | null;
  pace: string | null;
  language: string | null;
}

export interface ImportRow {
  id: string;
  user_id: string;
  record: string;
  created_at: number;
}

export interface Tables {
  games: GameRow;
  /** Its primary key is what holds a player to one live game per channel. */
  live_seats: { channel_id: string; user_id: string; game_id: string };
  challenges: ChallengeRow;
  ratings: RatingRow;
  players: PlayerRow;
  guilds: GuildRow;
  imports: ImportRow;
  /** The computer's analysis, as JSON, of a game or an import. */
  reviews: { id: string; analysis: string; created_at: number };
  /** Interactions already taken up by some process. */
  events: { id: string; created_at: number };
  /** When each shard was last known to be connected. */
  uptime: { shard: number; shard_count: number; seen_at: number };
}

export type Database = Kysely<Tables>;
