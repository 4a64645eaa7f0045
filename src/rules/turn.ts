import type { Pit } from './board.js';

/** As the owner of the pits sees it. */
export type Direction = 'L' | 'R';

/** The end where captured seeds enter (`L`, `R`), or at the queen: sow on (`>`) or stay (`=`). */
export const CHOICES = ['L', 'R', '>', '='] as const;
export type Choice = (typeof CHOICES)[number];

/** A turn, or as much of one as has been decided. */
export interface Move {
  readonly pit: Pit;
  /** For a placement that captures, the end of entry; otherwise the way the hand first moves. */
  readonly direction: Direction;
  readonly choices: readonly Choice[];
}

/** A complete legal turn. */
export interface Turn extends Move {
  readonly captures: boolean;
}

/** The one written form: `A6L*`, `a5R>`, `A7RLR=`. Only a complete turn can carry the star. */
export function writeMove(move: Move | Turn): string {
  const star = 'captures' in move && !move.captures ? '*' : '';
  return move.pit + move.direction + move.choices.join('') + star;
}

export function startOf(move: Move): Move {
  return { pit: move.pit, direction: move.direction, choices: [] };
}

export function withChoice(move: Move, choice: Choice): Move {
  return { pit: move.pit, direction: move.direction, choices: [...move.choices, choice] };
}

export function beginsWith(move: Move, beginning: Move): boolean {
  return (
    move.pit === beginning.pit &&
    move.direction === beginning.direction &&
    beginning.choices.every((choice, index) => move.choices[index] === choice)
  );
}
