export const SIDES = ['south', 'north'] as const;
export type Side = (typeof SIDES)[number];
export type BySide<T> = Readonly<Record<Side, T>>;

/** South's ring, then North's, each clockwise from its owner's front pit 1. */
// prettier-ignore
export const PITS = [
  'A1', 'A2', 'A3', 'A4', 'A5', 'A6', 'A7', 'A8', 'B8', 'B7', 'B6', 'B5', 'B4', 'B3', 'B2', 'B1',
  'a1', 'a2', 'a3', 'a4', 'a5', 'a6', 'a7', 'a8', 'b8', 'b7', 'b6', 'b5', 'b4', 'b3', 'b2', 'b1',
] as const;
export type Pit = (typeof PITS)[number];

export const TOTAL_SEEDS = 64;

export const QUEEN_PITS: BySide<Pit> = { south: 'A5', north: 'a5' };

const INDEXES = Object.fromEntries(PITS.map((pit, index) => [pit, index])) as Record<Pit, number>;

export function pitIndex(pit: Pit): number {
  return INDEXES[pit];
}

export function opponent(side: Side): Side {
  return side === 'south' ? 'north' : 'south';
}

export function bySide<T>(valueFor: (side: Side) => T): BySide<T> {
  return { south: valueFor('south'), north: valueFor('north') };
}

/** The pit at a place of a side's ring. Places wrap, so that adding 1 always moves clockwise. */
export function ringPit(side: Side, place: number): Pit {
  return PITS[(side === 'south' ? 0 : 16) + (place & 15)]!;
}

export function ownerOf(pit: Pit): Side {
  return pitIndex(pit) < 16 ? 'south' : 'north';
}

export function isFront(pit: Pit): boolean {
  return (pitIndex(pit) & 15) < 8;
}

/** The opponent's pit across from a front pit. */
export function facingPit(pit: Pit): Pit {
  return ringPit(opponent(ownerOf(pit)), 7 - pitIndex(pit));
}

function ringOf(side: Side): Pit[] {
  return side === 'south' ? PITS.slice(0, 16) : PITS.slice(16);
}

/** From pit 1 to pit 8. */
export function frontRow(side: Side): Pit[] {
  return ringOf(side).slice(0, 8);
}

/** From pit 1 to pit 8. */
export function backRow(side: Side): Pit[] {
  return ringOf(side).slice(8).reverse();
}

/** The four rows, top to bottom and left to right, as seen by the player sitting at the bottom. */
export function rowsSeenBy(side: Side): Pit[][] {
  const other = opponent(side);
  return [backRow(other).reverse(), frontRow(other).reverse(), frontRow(side), backRow(side)];
}
