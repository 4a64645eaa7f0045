/** What the search is checked against: every line, through the public rules, with no cleverness at all. */
import { SEED, WIN } from '../../src/computer/scores.js';
import {
  addTurn,
  bySide,
  currentPosition,
  gameOutcome,
  legalTurns,
  ownerOf,
  PITS,
  seedsIn,
  TOTAL_SEEDS,
  writeMove,
  type Game,
  type Position,
  type Side,
} from '../../src/rules/index.js';

const OWN_PITS = bySide((side) => PITS.filter((pit) => ownerOf(pit) === side));

export function seedsHeld(position: Position, side: Side): number {
  let seeds = position.reserves[side];
  for (const pit of OWN_PITS[side]) seeds += seedsIn(position, pit);
  return seeds;
}

/** The mover's score by seed count. */
export function minimax(game: Game, depth: number, ply = 0): number {
  const position = currentPosition(game);
  const outcome = gameOutcome(game);
  if (outcome) return outcome.winner ? ply - WIN : 0;
  if (depth === 0) return SEED * (2 * seedsHeld(position, position.toMove) - TOTAL_SEEDS);
  return Math.max(...minimaxTurns(game, depth, ply).values());
}

/** The score of each turn, by its written form. */
export function minimaxTurns(game: Game, depth: number, ply = 0): Map<string, number> {
  const turns = legalTurns(currentPosition(game));
  return new Map(
    turns.map((turn) => [writeMove(turn), 0 - minimax(addTurn(game, turn), depth - 1, ply + 1)]),
  );
}
