/** A game is stored as its start and its turns. Positions are worked out by replaying them. */
import { LRUCache } from 'lru-cache';
import { memo } from '../memo.js';
import {
  addTurn,
  newGame,
  readSavedPosition,
  startPosition,
  writePosition,
  type Choice,
  type Direction,
  type Game,
  type Move,
  type Pit,
  type Position,
  type RulesetId,
} from '../rules/index.js';

interface StoredStart {
  readonly rules: RulesetId;
  readonly start: string | null;
}

const usualStart = memo<RulesetId, Position>(startPosition);

/** Null for the usual start of its ruleset. */
export function storedStart(start: Position): string | null {
  const usual = usualStart(start.rules);
  if (start === usual) return null;
  const written = writePosition(start);
  return written === writePosition(usual) ? null : written;
}

export function startOfRow({ start, rules }: StoredStart): Position {
  if (start === null) return usualStart(rules);
  const read = readSavedPosition(start, rules);
  if (!read.ok) throw new Error(`its start cannot be read: ${read.refusal.reason}`);
  return read.value;
}

// Stored moves are in the one written form, and replaying checks each against the rules.
export function storedMove(text: string): Move {
  const choices = [...text.slice(3).replace('*', '')] as Choice[];
  return { pit: text.slice(0, 2) as Pit, direction: text[2] as Direction, choices };
}

/** A game is read to make a move, then again to draw the new board. Caching it for longer would slow garbage collection. */
const replayed = new LRUCache<string, Game>({ max: 16 });

/** Throws if the start cannot be read, or a turn is not legal. */
export function historyOfRow(row: StoredStart & { readonly turns: string }): Game {
  const turns = row.turns ? row.turns.split(' ') : [];
  const keyOf = (played: readonly string[]): string => `${row.rules} ${row.start} ${played.join(' ')}`;
  const key = keyOf(turns);
  const known = replayed.get(key);
  if (known) return known;
  const earlier = turns.length > 0 && replayed.get(keyOf(turns.slice(0, -1)));
  const game = earlier
    ? addTurn(earlier, storedMove(turns.at(-1)!))
    : newGame(startOfRow(row), turns.map(storedMove));
  replayed.set(key, game);
  return game;
}
