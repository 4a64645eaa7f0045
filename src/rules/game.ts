import { opponent, type Side } from './board.js';
import { findTurn, hasLegalTurn } from './legal.js';
import { writePosition } from './position-notation.js';
import { occupiedFrontPits, type Position } from './position.js';
import { writeMove, type Move, type Turn } from './turn.js';

export const MAX_TURNS = 500;
export const REPETITIONS_TO_DRAW = 3;

export interface Game {
  readonly turns: readonly Turn[];
  /** The start, then the position after each turn. */
  readonly positions: readonly Position[];
}

/** How a game ends on the board. */
export type Outcome =
  | { readonly winner: Side; readonly reason: 'front-row-empty' | 'no-legal-turn' }
  | { readonly winner: null; readonly reason: 'repetition' | 'turn-limit' };

/** Throws if one of the turns is not legal. */
export function newGame(start: Position, turns: readonly Move[] = []): Game {
  const game = { turns: [] as Turn[], positions: [start] };
  for (const move of turns) {
    const found = findTurn(currentPosition(game), move);
    if (!found) throw new RangeError(`${writeMove(move)} is not a legal turn`);
    game.turns.push(found.turn);
    game.positions.push(found.after);
  }
  return game;
}

export function currentPosition(game: Game): Position {
  return game.positions.at(-1)!;
}

/** Throws if the turn is not legal. */
export function addTurn(game: Game, turn: Move): Game {
  const rest = newGame(currentPosition(game), [turn]);
  return { turns: [...game.turns, ...rest.turns], positions: [...game.positions, currentPosition(rest)] };
}

/** The game as it stood after its first `count` turns. */
export function gameAfter(game: Game, count: number): Game {
  return { turns: game.turns.slice(0, count), positions: game.positions.slice(0, count + 1) };
}

/** Null as long as the side to move has a legal turn. */
export function positionOutcome(position: Position): Outcome | null {
  if (hasLegalTurn(position)) return null;
  const emptied = [position.toMove, opponent(position.toMove)].find(
    (side) => occupiedFrontPits(position, side).length === 0,
  );
  return emptied
    ? { winner: opponent(emptied), reason: 'front-row-empty' }
    : { winner: opponent(position.toMove), reason: 'no-legal-turn' };
}

export function gameOutcome(game: Game): Outcome | null {
  const position = currentPosition(game);
  const won = positionOutcome(position);
  if (won) return won;
  // Comparing pits first spares writing out every position of the game.
  const occurrences = game.positions
    .filter((earlier) => earlier.seeds.every((seeds, pit) => seeds === position.seeds[pit]))
    .filter((earlier) => earlier === position || writePosition(earlier) === writePosition(position));
  if (occurrences.length >= REPETITIONS_TO_DRAW) return { winner: null, reason: 'repetition' };
  return game.turns.length >= MAX_TURNS ? { winner: null, reason: 'turn-limit' } : null;
}
