import type { Side } from '../rules/index.js';

export interface AnalysisBoardRow {
  id: string;
  user_id: string;
  /** Grows with every change, which succeeds only against the revision that it read. Buttons carry it. */
  revision: number;
  /** The server or DM that is watching; null for a private board. */
  public_in: string | null;
  /** 1 once its owner has changed its turns. Boards that were only looked at are dropped first. */
  edited: 0 | 1;
  /** The turns, side lines and comments, in the format of docs/records.md. */
  record: string;
  /** The written turns that lead to the position shown, separated by spaces. */
  path: string;
  pending: string | null;
  bottom: Side | 'mover';
  shows_openings: 0 | 1;
  used_at: number;
}

/** How one turn has scored from one position, for the side that played it. It names no game and no user. */
export interface OpeningRow {
  guild_id: string;
  /** A digest of the rules and the position. */
  position: string;
  turn: string;
  wins: number;
  draws: number;
  losses: number;
}

/** A user's last imported file, while they choose what to open from it. */
export interface UploadRow {
  user_id: string;
  id: string;
  /** As a JSON string, since PostgreSQL cannot store the null character. */
  content: string;
  created_at: number;
}

/** The study board that a user last had open in a channel. */
export interface PracticeRow {
  user_id: string;
  channel_id: string;
  kind: 'analysis' | 'lesson' | 'drill' | 'puzzle' | 'retry';
  ref: string;
  used_at: number;
}

export interface AnalysisTables {
  analysis_boards: AnalysisBoardRow;
  openings: OpeningRow;
  uploads: UploadRow;
  practice: PracticeRow;
  /** The puzzles that a user has opened, and how their first try ended. */
  puzzle_tries: { user_id: string; puzzle_id: number; result: 'seen' | 'solved' | 'failed' };
  /** The days, counted from 1970, whose daily puzzle a user solved in time. */
  puzzle_days: { user_id: string; day: number };
  /** Whom a server's post of the daily puzzle names. */
  puzzle_solvers: { guild_id: string; day: number; user_id: string; name: string | null; created_at: number };
}
