import {
  bySide,
  PITS,
  QUEEN_PITS,
  rowsSeenBy,
  RULESETS,
  type Pit,
  type RulesetId,
  type Side,
} from '../rules/index.js';

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** A rounded rectangle about its centre; a circle when its radius is half its sides. */
export interface Shape extends Point {
  readonly width: number;
  readonly height: number;
  readonly radius: number;
}

/** Twice a phone's 320 pixels, which is all that it can show; and low, to leave room for the buttons. */
export const PICTURE = { width: 640, height: 448 };

export const BOARD: Shape = { x: 320, y: 224, width: 632, height: 356, radius: 20 };
export const PIT_RADIUS = 29;

/** How far below the centre of its pit a count is written; the seeds gather above it. */
export const COUNT_DROP = 12;

const COLUMN_PITCH = 74;
const ROW_OFFSETS = [-125, -44, 44, 125];

/** The cups lie off the board's corners, which leaves its whole width to the pits. */
export const CUPS = {
  top: { x: PICTURE.width - 54, y: 23, width: 92, height: 38, radius: 19 },
  bottom: { x: 54, y: PICTURE.height - 23, width: 92, height: 38, radius: 19 },
} as const satisfies Record<string, Shape>;

/** How a player's name is written by their cup. */
export const NAME = { size: 21, room: 180 };

export interface PitCentre extends Point {
  /** From 0 at the top of the picture to 3. */
  readonly row: number;
}

function findCentre(pit: Pit, bottom: Side): PitCentre {
  const rows = rowsSeenBy(bottom);
  const row = rows.findIndex((pits) => pits.includes(pit));
  const x = BOARD.x + (rows[row]!.indexOf(pit) - 3.5) * COLUMN_PITCH;
  return { x, y: BOARD.y + ROW_OFFSETS[row]!, row };
}

const CENTRES = bySide((bottom) => new Map(PITS.map((pit) => [pit, findCentre(pit, bottom)])));

export function centreOf(pit: Pit, bottom: Side): PitCentre {
  return CENTRES[bottom].get(pit)!;
}

/** The point `distance` from the centre of a pit towards its owner, where nothing parts the front rows. */
export function behind({ x, y, row }: PitCentre, distance: number): Point {
  return { x, y: y + (row < 2 ? -distance : distance) };
}

export function isQueenPit(pit: Pit, rules: RulesetId): boolean {
  return RULESETS[rules].hasQueen && (pit === QUEEN_PITS.south || pit === QUEEN_PITS.north);
}

export function pitShape(square: boolean, { x, y }: Point = { x: 0, y: 0 }): Shape {
  return { x, y, width: 2 * PIT_RADIUS, height: 2 * PIT_RADIUS, radius: square ? 9 : PIT_RADIUS };
}

/** How far a point lies inside a shape's edge; negative outside it. */
export function depthIn(shape: Shape, x: number, y: number): number {
  const across = Math.abs(x - shape.x) - shape.width / 2 + shape.radius;
  const down = Math.abs(y - shape.y) - shape.height / 2 + shape.radius;
  const beyond = across > 0 && down > 0 ? Math.sqrt(across * across + down * down) : Math.max(across, down);
  return shape.radius - beyond;
}
