import { storePosition } from '../rules/core/frames.js';
import {
  currentPosition,
  gameOutcome,
  legalTurns,
  MAX_TURNS,
  REPETITIONS_TO_DRAW,
  type Game,
  type Position,
  type Turn,
} from '../rules/index.js';
import { positionKey } from './search/table.js';

/** A position, with as much of its game as the draw rules need. Small enough to post to a worker. */
export interface Situation {
  readonly position: Position;
  /** The turns that can still be played before the limit draws the game. */
  readonly turnsLeft: number;
  /** The keys of the positions that draw the game if they occur once more. */
  readonly drawingKeys: readonly number[];
}

export function situationOf(game: Game): Situation {
  const occurrences = new Map<number, number>();
  const drawingKeys = [];
  // Reserves only shrink, so a position that has one cannot come back.
  for (const position of game.positions.filter(({ reserves }) => reserves.north === 0)) {
    storePosition(position, 0);
    const key = positionKey(0);
    const count = (occurrences.get(key) ?? 0) + 1;
    occurrences.set(key, count);
    if (count === REPETITIONS_TO_DRAW - 1) drawingKeys.push(key);
  }
  return { position: currentPosition(game), turnsLeft: MAX_TURNS - game.turns.length, drawingKeys };
}

/** Throws if the game is over. */
export function openTurns(game: Game): Turn[] {
  if (gameOutcome(game)) throw new RangeError('the game is over');
  return legalTurns(currentPosition(game));
}
