/** What the search is checked against: every line, through the public rules, with no cleverness at all. */
import { SEED, WIN } from '../../src/computer/scores.js';
import {
  addTurn,
  currentPosition,
  gameOutcome,
  legalTurns,
  ownerOf,
  PITS,
  seedsIn,
  TOTAL_SEEDS,
  type Game,
  type Position,
  type Side,
} from '../../src/rules/index.js';

export function seedsHeld(position: Position, side: Side): number {
  let seeds = position.reserves[side];
  for (const pit of PITS) if (ownerOf(pit) === side) seeds += seedsIn(position, pit);
  return seeds;
}

/** The mover's score by seed count. */
export function minimax(game: Game, depth: number, ply = 0): number {
  const position = currentPosition(game);
  const outcome = gameOutcome(game);
  if (outcome) return outcome.winner ? ply - WIN : 0;
  if (depth === 0) return SEED * (2 * seedsHeld(position, position.toMove) - TOTAL_SEEDS);
  return Math.max(
    ...legalTurns(position).map((turn) => 0 - minimax(addTurn(game, turn), depth - 1, ply + 1)),
  );
}
