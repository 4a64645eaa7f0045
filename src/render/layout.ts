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

/** Two and a half times a phone's 320 pixels, so that a 34-pixel numeral is still 14 there. */
export const WIDTH = 800;
export const HEIGHT = 640;
export const PICTURE = { width: WIDTH, height: HEIGHT };
export const MARGIN = 20;

export const BOARD: Shape = { x: WIDTH / 2, y: HEIGHT / 2, width: 780, height: 480, radius: 26 };
export const PIT_RADIUS = 41;

/** How far below the centre of its pit a count is written; the seeds gather above it. */
export const COUNT_DROP = 19;

const COLUMN_PITCH = 94;
const ROW_OFFSETS = [-168, -56, 56, 168];
const LABEL_OFFSET = 52;

/** The cups lie off the board's corners, which leaves its whole width to the pits. */
export const CUPS = {
  top: { x: WIDTH - 80, y: 41, width: 132, height: 68, radius: 34 },
  bottom: { x: 80, y: HEIGHT - 40, width: 132, height: 68, radius: 34 },
} as const satisfies Record<string, Shape>;

export interface PitCentre extends Point {
  /** From 0 at the top of the picture to 3. */
  readonly row: number;
  /** Labels lie on the owner's side of a pit, so that nothing parts the front rows. */
  readonly label: Point;
}

function findCentre(pit: Pit, bottom: Side): PitCentre {
  const rows = rowsSeenBy(bottom);
  const row = rows.findIndex((pits) => pits.includes(pit));
  const x = BOARD.x + (rows[row]!.indexOf(pit) - 3.5) * COLUMN_PITCH;
  const y = BOARD.y + ROW_OFFSETS[row]!;
  return { x, y, row, label: { x, y: y + (row < 2 ? -LABEL_OFFSET : LABEL_OFFSET) } };
}

const CENTRES = bySide((bottom) => new Map(PITS.map((pit) => [pit, findCentre(pit, bottom)])));

export function centreOf(pit: Pit, bottom: Side): PitCentre {
  return CENTRES[bottom].get(pit)!;
}

/** Which way a sowing moves across the picture as it passes a pit. */
export function headingAt(pit: Pit, clockwise: boolean, bottom: Side): 'left' | 'right' {
  return (centreOf(pit, bottom).row % 2 === 0) === clockwise ? 'right' : 'left';
}

export function isQueenPit(pit: Pit, rules: RulesetId): boolean {
  return RULESETS[rules].hasQueen && (pit === QUEEN_PITS.south || pit === QUEEN_PITS.north);
}

export function pitShape(square: boolean, { x, y }: Point = { x: 0, y: 0 }): Shape {
  return { x, y, width: 2 * PIT_RADIUS, height: 2 * PIT_RADIUS, radius: square ? 11 : PIT_RADIUS };
}

/** How far a point lies inside a shape's edge; negative outside it. */
export function depthIn(shape: Shape, x: number, y: number): number {
  const across = Math.abs(x - shape.x) - shape.width / 2 + shape.radius;
  const down = Math.abs(y - shape.y) - shape.height / 2 + shape.radius;
  const beyond = across > 0 && down > 0 ? Math.sqrt(across * across + down * down) : Math.max(across, down);
  return shape.radius - beyond;
}
