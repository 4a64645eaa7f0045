/** The empty board: its shape is carved as a height map, then given a grain and lit. */
import { seededRandom } from '../../random.js';
import { PITS, RULESETS, type RulesetId } from '../../rules/index.js';
import { ramp } from '../colour.js';
import { BOARD, centreOf, CUPS, depthIn, isQueenPit, PICTURE, pitShape, type Shape } from '../layout.js';
import type { Pen } from '../raster/bitmap.js';
import { THEME } from '../theme.js';

/** The carved wood, pixel by pixel. */
interface Relief {
  /** In pixels; 0 on the face of the board and negative where it is cut away. */
  readonly heights: Float32Array;
  /** From 0 off the wood to 1 on it. */
  readonly coverage: Float32Array;
}

const CUP_RIM = 4;

/** Wood no deeper than this is in full light. */
const LIP_DEPTH = 2;

/** The pieces of wood on the table. */
function woodenPieces(rules: RulesetId): Shape[] {
  return RULESETS[rules].reserve > 0 ? [BOARD, CUPS.top, CUPS.bottom] : [BOARD];
}

/** Visits the pixels in and just around a shape, with how deep inside it each lies. */
function within(shape: Shape, visit: (pixel: number, depth: number) => void): void {
  const [reachX, reachY] = [shape.width / 2 + 4, shape.height / 2 + 4];
  for (let y = shape.y - reachY; y < shape.y + reachY; y++)
    for (let x = shape.x - reachX; x < shape.x + reachX; x++)
      visit(y * PICTURE.width + x, depthIn(shape, x + 0.5, y + 0.5));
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

function carve(rules: RulesetId): Relief {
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
  return { heights, coverage };
}

const TONES = ramp(THEME.wood, 256);
const SURFACE_TONE = 0.72;

const LATTICE_SIDE = 64;
const LATTICE = Float32Array.from({ length: LATTICE_SIDE ** 2 }, seededRandom(1975));

function latticeAt(column: number, row: number): number {
  return LATTICE[(row % LATTICE_SIDE) * LATTICE_SIDE + (column % LATTICE_SIDE)]!;
}

function ease(from: number, to: number, fraction: number): number {
  return from + (to - from) * fraction * fraction * (3 - 2 * fraction);
}

/** Smooth noise from -0.5 to 0.5, which changes over about one unit. Takes positive coordinates. */
function noise(x: number, y: number): number {
  const column = Math.floor(x);
  const row = Math.floor(y);
  const above = ease(latticeAt(column, row), latticeAt(column + 1, row), x - column);
  const below = ease(latticeAt(column, row + 1), latticeAt(column + 1, row + 1), x - column);
  return ease(above, below, y - row) - 0.5;
}

/** Growth rings run along the board, wander, and bend where a pit cuts down through them. */
function grain(x: number, y: number, height: number): number {
  const across = 100 + y + 30 * noise(x / 380, y / 130) + 0.5 * height;
  const ring = (across / 20 + 1.5 * noise(x / 700, across / 40)) % 1;
  const latewood = ring < 0.85 ? ring / 0.85 : (1 - ring) / 0.15;
  const figure = 0.07 * noise(x / 520, across / 44) - 0.06 * (latewood ** 4 - 0.2);
  // The grain fades inside the pits, where it would fight with the counts and make each pit compress differently.
  return figure * Math.max(0, 1 + height / 1.5);
}

/** How bright the wood is at a pixel, lit from above and a little to the left. */
function lighting(heights: Float32Array, pixel: number): number {
  const slopeX = (heights[pixel + 1]! - heights[pixel - 1]!) / 2;
  const slopeY = (heights[pixel + PICTURE.width]! - heights[pixel - PICTURE.width]!) / 2;
  const facing = (1 + 0.3 * slopeX + 1.1 * slopeY) / Math.sqrt(1 + slopeX * slopeX + slopeY * slopeY);
  const sunk = Math.min(Math.max(-heights[pixel]! - LIP_DEPTH, 0) / 20, 1);
  return (1 + 0.42 * (facing - 1)) * (1 - 0.56 * sunk ** 0.3);
}

function paintWood(pen: Pen, rules: RulesetId): void {
  const { heights, coverage } = carve(rules);
  const image = pen.createImageData(PICTURE.width, PICTURE.height);
  const { data } = image;
  for (let pixel = 0; pixel < coverage.length; pixel++) {
    if (coverage[pixel] === 0) continue;
    const surface =
      SURFACE_TONE +
      THEME.grain * grain(pixel % PICTURE.width, Math.floor(pixel / PICTURE.width), heights[pixel]!);
    const colour = TONES[Math.round(255 * Math.min(Math.max(surface * lighting(heights, pixel), 0), 1))]!;
    data[4 * pixel] = colour[0];
    data[4 * pixel + 1] = colour[1];
    data[4 * pixel + 2] = colour[2];
    data[4 * pixel + 3] = 255 * coverage[pixel]!;
  }
  pen.putImageData(image, 0, 0);
}

/** The empty board and cups, with their shadows. */
export function paintEmptyBoard(pen: Pen, rules: RulesetId): void {
  paintWood(pen, rules);
  pen.save();
  pen.globalCompositeOperation = 'destination-over';
  pen.filter = 'blur(3px)';
  pen.fillStyle = '#000000a0';
  pen.beginPath();
  for (const { x, y, width, height, radius } of woodenPieces(rules))
    pen.roundRect(x - width / 2, y - height / 2 + 3, width, height, radius);
  pen.fill();
  pen.restore();
}
