import type { Judge } from '../judge.js';
import type { Match } from '../match.js';
import type { TableRow, TieBreak } from '../table.js';
import type { History, Pairing, Seed, Terms } from '../tournament.js';

/** A group of players who share a table of points. A league and a Swiss have one, and a cup up to eight. */
export interface Pool {
  /** A letter. */
  readonly id: string;
  readonly players: readonly Seed[];
  readonly matches: readonly Match[];
  /** Those who left having played under half of their matches, none of which then counts. */
  readonly struck: readonly Seed[];
  readonly table: readonly TableRow[];
  readonly tieBreaks: readonly TieBreak[];
  /** How many of its best go on to the bracket. */
  readonly qualifiers: number;
  readonly finished: boolean;
}

/** A tournament's matches with their results, in pools and then in a bracket. Either part may be empty. */
export interface Layout {
  readonly pools: readonly Pool[];
  /** From the first round to the final. */
  readonly bracket: readonly (readonly Match[])[];
  /** How many rounds are still to be paired. */
  readonly roundsToPair: number;
}

/** All that sets one format apart from the others. */
export interface Format {
  readonly mostPlayers: number;
  /** The terms that it has unless the organiser says otherwise. */
  readonly usualTerms: Partial<Terms>;
  readonly layOut: (history: History, judge: Judge) => Layout;
  /** For a format that pairs each round from the results so far. People can then join late, or sit a round out. */
  readonly pairing?: {
    readonly usualRounds: (players: number) => number;
    /** Empty if no pairing is left. */
    readonly nextRound: (history: History, layout: Layout) => Pairing[];
  };
}
