import { pairNumber, type Game } from '../rules/index.js';

/** The one numbering of turns, as in a record: `7.` for South's seventh, and `7…` for North's. */
export function turnNumber(game: Game, index: number): string {
  return `${pairNumber(game, index)}${game.positions[index]!.toMove === 'south' ? '.' : '…'}`;
}
