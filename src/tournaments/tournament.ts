import type { Person } from '../games/game.js';
import { PACES, type Pace } from '../games/paces.js';
import type { BySide, Result, RulesetId } from '../rules/index.js';
import type { Place } from '../store/place.js';
import type { GameOutcome, TournamentRow } from '../store/schema.js';
import { DAY } from '../time.js';
import type { StartRefusal, StartTime } from './typing/start-time.js';

export const FORMATS = ['cup', 'knockout', 'league'] as const;
export type Format = (typeof FORMATS)[number];

export const MATCH_LENGTHS = [1, 3, 5] as const;

export const MIN_PLAYERS = 2;
export const MAX_PLAYERS = 64;

/** An index into `entrants`, which the start sorts by rating: 0 is the top seed. */
export type Seed = number;

export type Pair<Value> = readonly [Value, Value];

export interface Terms {
  readonly name: string;
  readonly format: Format;
  /** A match is the best of this many games. */
  readonly games: number;
  readonly pace: Pace;
  readonly rules: RulesetId;
  readonly rated: boolean;
  /** Whether each match has a thread. If not, all are played in the channel. */
  readonly threads: boolean;
}

export interface Entrant {
  /** Null for someone who has since had their data erased. */
  readonly person: Person | null;
  /** Drawn on joining. The last tie-break, which the higher number wins. */
  readonly lot: number;
  /** 1, 2 or 3, once the tournament has finished. */
  readonly medal: number | null;
}

export interface MatchGame {
  readonly id: string;
  readonly matchId: string;
  readonly players: BySide<Seed>;
  /** Null while it is being played. */
  readonly outcome: GameOutcome | null;
}

/** Who steps in: the member who created the tournament, or one who manages the server. */
export type Official = 'organiser' | 'manager';

export interface Withdrawal {
  readonly kind: 'withdrawal';
  readonly player: Seed;
  readonly cause: 'left' | 'absent' | 'erased' | Official;
  /** False once the knock-out rests on their pool's table, which must then stay as it is. */
  readonly fromPool: boolean;
  /** The ids of their matches that were under way. Leaving can end one, which is not playing it. */
  readonly interrupted: readonly string[];
}

/** A result set by hand. It overrides the match's games, and any earlier ruling on it. */
export interface Ruling {
  readonly kind: 'ruling';
  readonly matchId: string;
  readonly players: Pair<Seed>;
  /** 0–0 means that neither player came. */
  readonly score: Pair<number>;
  readonly by: Official;
}

export type Incident = Withdrawal | Ruling;

/** All that the draw, the pairings and the standings are worked out from. */
export interface History {
  readonly terms: Terms;
  readonly entrants: readonly Entrant[];
  /** Both are in the order in which they happened. */
  readonly games: readonly MatchGame[];
  readonly incidents: readonly Incident[];
}

export interface Tournament extends History {
  readonly id: string;
  readonly version: number;
  readonly place: Place;
  readonly language: string;
  readonly organiserId: string | null;
  readonly phase: TournamentRow['phase'];
  readonly cancellation: TournamentRow['cancellation'];
  /** When the referee next looks at it: 0 for at once, null while it only waits for a game to end. */
  readonly dueAt: number | null;
  /** Null if the organiser is to start it. */
  readonly start: StartTime | null;
  readonly createdAt: number;
  readonly startedAt: number | null;
  /** Why its stored row cannot be read. The other fields then stand in for it, and it can only be cancelled. */
  readonly damage?: string;
}

export function isOpen({ phase }: Pick<Tournament, 'phase'>): boolean {
  return phase === 'entries' || phase === 'playing';
}

/** Whether players sit through their games, and so can only have one at a time. */
export function isPlayedLive(pace: Pace): boolean {
  return PACES[pace].turn < DAY;
}

export function seedOf({ entrants }: History, userId: string): Seed | undefined {
  const seed = entrants.findIndex(({ person }) => person?.userId === userId);
  return seed < 0 ? undefined : seed;
}

export function withdrawalsOf({ incidents }: History): Withdrawal[] {
  return incidents.filter((incident) => incident.kind === 'withdrawal');
}

export function withdrawalOf(history: History, player: Seed): Withdrawal | undefined {
  return withdrawalsOf(history).find((withdrawal) => withdrawal.player === player);
}

export type TournamentRefusal =
  | StartRefusal
  | {
      readonly reason:
        | 'tournament-none'
        | 'tournament-damaged'
        | 'tournament-no-match'
        | 'tournament-built-on'
        | 'tournament-needs-winner'
        | 'tournament-already-open'
        | 'tournament-cannot-post'
        | 'tournament-started'
        | 'tournament-not-started'
        | 'tournament-over'
        | 'tournament-already-in'
        | 'tournament-not-in'
        | 'tournament-not-entered'
        | 'tournament-out'
        | 'tournament-too-few'
        | 'tournament-officials-only';
    }
  | { readonly reason: 'tournament-full' | 'tournament-too-many'; readonly most: number }
  | { readonly reason: 'tournament-score-impossible'; readonly games: number }
  | { readonly reason: 'tournament-score-unreadable'; readonly text: string };

export type Attempt<Value> = Result<Value, TournamentRefusal>;
