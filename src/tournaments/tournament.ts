import type { Person } from '../games/game.js';
import type { Pace } from '../games/paces.js';
import type { BySide, RulesetId } from '../rules/index.js';
import type { Place } from '../store/place.js';
import type { GameOutcome, TournamentRow } from '../store/schema.js';

export const FORMAT_IDS = ['cup', 'knockout', 'league', 'swiss'] as const;
export type FormatId = (typeof FORMAT_IDS)[number];

export const BOARDS = ['discord', 'wood'] as const;

export const MATCH_LENGTHS = [1, 3, 5] as const;

export const MIN_PLAYERS = 2;
export const MOST_ROUNDS = 15;

/** An index into `entrants`. The start sorts them by rating, so 0 is the top seed. Latecomers follow. */
export type Seed = number;

export type Pair<Value> = readonly [Value, Value];

export interface Terms {
  readonly name: string;
  readonly format: FormatId;
  /** On wood no game is opened: people play in a room, and give their results. */
  readonly boards: (typeof BOARDS)[number];
  /** For a Swiss. If the organiser leaves it null, the start sets it from the size of the field. */
  readonly rounds: number | null;
  /** A match is the best of this many games. */
  readonly games: number;
  readonly pace: Pace;
  readonly rules: RulesetId;
  readonly rated: boolean;
  /** Whether each match has a thread. If not, all are played in the channel. */
  readonly threads: boolean;
}

/** A member, a guest, or both once a guest has been linked to a member. Someone erased is neither. */
export interface Identity {
  readonly person: Person | null;
  /** The name under which an organiser entered someone who has no Discord. */
  readonly guest: string | null;
}

export interface Entrant extends Identity {
  /** A random id that an erased player's entries share, so that a season's table stays as it was. */
  readonly erasedAs: string | null;
  /** Drawn on joining. The last tie-break, which the higher number wins. */
  readonly lot: number;
  /** 1, 2 or 3, once the tournament has finished. */
  readonly medal: number | null;
  /** The matches that they played in it on wood, kept for their profile. */
  readonly wood: MatchRecord;
}

export interface MatchRecord {
  readonly won: number;
  readonly drawn: number;
  readonly lost: number;
}

/** Who meets whom. It is stored when the match is called, and only a corrected result can then change it. */
export interface Pairing {
  readonly matchId: string;
  /** The first is South in the first game. A bye has no second. */
  readonly players: readonly [Seed, Seed | null];
}

export interface MatchGame {
  readonly id: string;
  readonly matchId: string;
  readonly players: BySide<Seed>;
  /** Null while it is being played. */
  readonly outcome: GameOutcome | null;
  /** These three are read from the game itself. */
  readonly hasMoves: boolean;
  readonly beganAt: number;
  readonly endedAt: number | null;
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

interface Correction {
  /** What it did to a finished tournament: gave the title to another or to nobody, or left a match to play. */
  readonly effect?: 'title' | 'reopening';
}

/** Undoes a withdrawal. */
export interface Reinstatement extends Correction {
  readonly kind: 'reinstatement';
  readonly player: Seed;
  readonly by: Official;
  /** The ids of the matches that stay forfeited, since their round is past. */
  readonly forfeits: readonly string[];
  /** How many games had begun. An absence from one of those no longer counts towards a withdrawal. */
  readonly games: number;
}

/** A result given by hand. It overrides the match's games, and any earlier ruling on it. */
export interface Ruling extends Correction {
  readonly kind: 'ruling';
  readonly matchId: string;
  readonly players: Pair<Seed>;
  /** 0–0 means that neither player came. */
  readonly score: Pair<number>;
  readonly by: Official | 'player';
}

/** Takes back a ruling or a forfeit, so that the match is to be played. */
export interface Clearing extends Omit<Ruling, 'kind' | 'score'> {
  readonly kind: 'clearing';
  /** How many games had begun. An absence from one of those no longer forfeits the match. */
  readonly games: number;
}

/** A player asks to sit out a round of a Swiss, or to play it after all. */
export interface Rest {
  readonly kind: 'rest';
  readonly player: Seed;
  readonly round: number;
  readonly isResting: boolean;
}

/** A Swiss ends with the round in hand, short of the number that was set. */
export interface Stop {
  readonly kind: 'stop';
  readonly cause: 'no-pairing' | Official;
}

export type Incident = Withdrawal | Reinstatement | Ruling | Clearing | Rest | Stop;

/** All that the standings are worked out from. */
export interface History {
  readonly terms: Terms;
  readonly entrants: readonly Entrant[];
  /** The latest round that was called. It stays 0 where each match starts as soon as its players are free. */
  readonly round: number;
  readonly pairings: readonly Pairing[];
  /** Both are in the order in which they happened. */
  readonly games: readonly MatchGame[];
  readonly incidents: readonly Incident[];
}

/** What an evening of a weekly series hands on to the next. Only the latest evening holds it. */
export interface Weekly {
  /** The start that the organiser last set. Counting weeks from it keeps the local time through summer time. */
  readonly from: number | null;
  /** The rounds that the organiser set, if any. An evening's own terms get a number when it starts. */
  readonly rounds: number | null;
  /** How many evenings in a row were not played. */
  readonly unplayed: number;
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
  /** When it is to start. Null if the organiser is to start it. */
  readonly start: number | null;
  /** What its channel has been told of that start: that it is near, or why it now waits for the organiser. */
  readonly notice: TournamentRow['notice'];
  readonly weekly: Weekly | null;
  /** Null unless it is an evening of a series. Then `OPEN_SEASON`, or the id of its closed season's last evening. */
  readonly season: string | null;
  readonly createdAt: number;
  readonly startedAt: number | null;
  /** Why its stored row cannot be read. The other fields then stand in for it, and it can only be cancelled. */
  readonly damage?: string;
}

export const OPEN_SEASON = 'open';

/** A damaged row may hold any phase, and must stay open so that it can be cancelled. */
export function isOpen({ phase }: Pick<Tournament, 'phase'>): boolean {
  return phase !== 'finished' && phase !== 'cancelled';
}

export function isOnWood({ terms }: Pick<History, 'terms'>): boolean {
  return terms.boards === 'wood';
}

export function newEntrant(identity: Identity, lot: number): Entrant {
  return { ...identity, erasedAs: null, lot, medal: null, wood: { won: 0, drawn: 0, lost: 0 } };
}

/** Undefined for someone erased. */
export function nameOfEntrant({ person, guest }: Identity): string | undefined {
  return person?.name ?? person?.username ?? guest ?? undefined;
}

export function isErased({ person, guest }: Identity): boolean {
  return !person && guest === null;
}

export function seedOf({ entrants }: History, userId: string): Seed | undefined {
  const seed = entrants.findIndex(({ person }) => person?.userId === userId);
  return seed < 0 ? undefined : seed;
}

export function championOf({ entrants }: History): Seed | undefined {
  const seed = entrants.findIndex(({ medal }) => medal === 1);
  return seed < 0 ? undefined : seed;
}

export function incidentsOf<Kind extends Incident['kind']>(
  { incidents }: History,
  ...kinds: Kind[]
): Extract<Incident, { kind: Kind }>[] {
  return incidents.filter((incident): incident is Extract<Incident, { kind: Kind }> =>
    kinds.some((kind) => kind === incident.kind),
  );
}

export function withIncident<Kept extends History>(history: Kept, incident: Incident): Kept {
  return { ...history, incidents: [...history.incidents, incident] };
}

/** Undefined unless the player is withdrawn now. */
export function withdrawalOf({ incidents }: History, player: Seed): Withdrawal | undefined {
  const latest = incidents.findLast(
    (each) => (each.kind === 'withdrawal' || each.kind === 'reinstatement') && each.player === player,
  );
  return latest?.kind === 'withdrawal' ? latest : undefined;
}

export function sitsOut(history: History, player: Seed, round: number): boolean {
  const rests = incidentsOf(history, 'rest');
  return rests.findLast((rest) => rest.player === player && rest.round === round)?.isResting ?? false;
}
