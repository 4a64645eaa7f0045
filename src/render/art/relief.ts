import { PITS, RULESETS, type RulesetId } from '../../rules/index.js';
import { BOARD, CUPS, depthIn, PICTURE, isQueenPit, pitShape, centreOf, type Shape } from '../layout.js';

/** The carved wood, pixel by pixel. */
export interface Relief {
  /** In pixels; 0 on the face of the board and negative where it is cut away. */
  readonly heights: Float32Array;
  /** From 0 off the wood to 1 on it. */
  readonly coverage: Float32Array;
}

const FRIEZE: Shape = { x: BOARD.x, y: BOARD.y, width: 588, height: 10, radius: 0 };
const CHIP_PITCH = 14;
const CUP_RIM = 4;

/** Wood no deeper than this is in full light. */
export const LIP_DEPTH = 2;

/** The pieces of wood on the table. */
export function woodenPieces(rules: RulesetId): Shape[] {
  return RULESETS[rules].reserve > 0 ? [BOARD, CUPS.top, CUPS.bottom] : [BOARD];
}

/** Visits the pixels in and just around a shape, with how deep inside it each lies. */
function within(shape: Shape, visit: (pixel: number, depth: number, x: number, y: number) => void): void {
  const [reachX, reachY] = [shape.width / 2 + 4, shape.height / 2 + 4];
  for (let y = shape.y - reachY; y < shape.y + reachY; y++)
    for (let x = shape.x - reachX; x < shape.x + reachX; x++)
      visit(y * PICTURE.width + x, depthIn(shape, x + 0.5, y + 0.5), x + 0.5, y + 0.5);
}

/** Rises from 0 to 1 over `span`: steeply at first, then levelling out. */
function curve(depth: number, span: number): number {
  return 1 - (1 - Math.min(Math.max(depth / span, 0), 1)) ** 2;
}

/** A bowl with a lip worn round by hands. */
function hollow(depth: number, span: number): number {
  const lip = 1 - curve(-depth, 3);
  return LIP_DEPTH * lip + 20 * curve(depth, span);
}

/** Two rows of interlocking triangles, in the manner of chip carving. */
function chip(x: number, y: number): number {
  const across = Math.abs(((x - FRIEZE.x + 100 * CHIP_PITCH) % CHIP_PITCH) - CHIP_PITCH / 2);
  const down = y - FRIEZE.y;
  const fromZigzag = Math.abs(down - (across / (CHIP_PITCH / 2) - 0.5) * FRIEZE.height) * 0.54;
  return Math.max(0, Math.min(fromZigzag - 0.8, depthIn(FRIEZE, x, y)));
}

export function carve(rules: RulesetId): Relief {
  const heights = new Float32Array(PICTURE.width * PICTURE.height);
  const coverage = new Float32Array(PICTURE.width * PICTURE.height);
  for (const piece of woodenPieces(rules))
    within(piece, (pixel, depth) => {
      coverage[pixel] = Math.min(Math.max(depth + 0.5, 0), 1);
      heights[pixel] =
        piece === BOARD ? 4 * (curve(depth, 8) - 1) : 2 * (curve(depth, 3) - 1) - hollow(depth - CUP_RIM, 17);
    });
  // The carving is the same from either side: the two queens swap places when the board is turned.
  for (const pit of PITS) {
    const square = isQueenPit(pit, rules);
    within(pitShape(square, centreOf(pit, 'south')), (pixel, depth) => {
      heights[pixel]! -= hollow(depth, square ? 14 : 24);
    });
  }
  within(FRIEZE, (pixel, _depth, x, y) => {
    heights[pixel]! -= 1.1 * chip(x, y);
  });
  return { heights, coverage };
}
