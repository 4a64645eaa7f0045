/** What a record holds, what it may not exceed, and why one is refused. */
import type { Side } from '../board.js';
import type { Game } from '../game.js';
import type { MoveRefusal } from '../move-notation.js';
import type { PositionRefusal } from '../position-notation.js';
import type { RulesetId } from '../rulesets.js';
import type { GameTree } from '../tree.js';

export const MAX_RECORD_BYTES = 1024 * 1024;
export const MAX_RECORD_GAMES = 5000;
/** In one game, side lines included. */
export const MAX_RECORD_TURNS = 1000;
export const MAX_RECORD_NESTING = 20;
/** In one game. Later tags are ignored. */
export const MAX_TAGS = 200;

export type GameResult = '1-0' | '0-1' | '1/2-1/2' | '*';

export type Tags = Readonly<Record<string, string>>;

export interface GameRecord {
  readonly game: Game;
  readonly result: GameResult;
  /** Tags such as `South` and `Date`. `Rules`, `Position` and `Result` are held by the other fields. */
  readonly tags: Tags;
}

/** A record with its side lines and comments. */
export interface AnnotatedRecord extends Omit<GameRecord, 'game'> {
  readonly tree: GameTree;
}

/** Where in a record a turn stands: `number` is that of its pair, as written. */
export type TurnPlace = {
  readonly number: number;
  readonly side: Side;
  readonly text: string;
  /** How many turns lead up to it. */
  readonly turnsRead: number;
  readonly rules: RulesetId;
};

/** Something in a record that the reader left out, or that it may have read wrongly. The game still opens. */
export type RecordWarning =
  | { readonly reason: 'record-missing-turn'; readonly number: number; readonly side: Side }
  | { readonly reason: 'record-misnumbered'; readonly number: number; readonly text: string }
  | { readonly reason: 'record-open-comment' | 'record-prose' | 'record-ignored'; readonly text: string };

export type RecordRefusal =
  | PositionRefusal
  | { readonly reason: 'record-empty' | 'record-too-large' | 'record-cluttered' | 'record-brackets' }
  | {
      readonly reason: 'record-too-many-games' | 'record-too-long' | 'record-too-deep';
      readonly most: number;
    }
  | { readonly reason: 'record-several-games'; readonly games: number }
  | { readonly reason: 'record-rules'; readonly text: string; readonly known: readonly RulesetId[] }
  | { readonly reason: 'record-result' | 'record-notation'; readonly text: string }
  | { readonly reason: 'record-wrong-result'; readonly written: GameResult; readonly actual: GameResult }
  | (TurnPlace & { readonly reason: 'record-after-end' })
  | (TurnPlace & {
      readonly reason: 'record-turn';
      readonly why: MoveRefusal;
      readonly legal: readonly string[];
    });

const VERSUS = ' ?[-:‐-―−] ?';
const HALF = '(?:1[/⁄]2|½|0[.,]5)';

/** The source of a pattern for a finished game's result, however it is written. */
export const RESULT = `(?:1${VERSUS}0|0${VERSUS}1|${HALF}${VERSUS}${HALF})`;
const ONLY_RESULT = new RegExp(`^${RESULT}$`);

export function readResult(text: string): GameResult | undefined {
  const plain = text.trim().slice(0, 20).replaceAll(' ', '');
  if (/^[*?-]$/.test(plain)) return '*';
  if (!ONLY_RESULT.test(plain)) return undefined;
  return plain.length > 3 || plain.startsWith('½') ? '1/2-1/2' : plain.startsWith('1') ? '1-0' : '0-1';
}

export function resultFor(winner: Side | null): GameResult {
  if (winner === null) return '1/2-1/2';
  return winner === 'south' ? '1-0' : '0-1';
}

/** The number written before the pair that holds the turn at `index`. A pair is South, then North. */
export function pairNumber(game: Game, index: number): number {
  return Math.floor((index + (game.positions[0]!.toMove === 'north' ? 1 : 0)) / 2) + 1;
}
