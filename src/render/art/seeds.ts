import { memo } from '../../memo.js';
import { seededRandom, type Random } from '../../random.js';
import { TOTAL_SEEDS } from '../../rules/index.js';
import { shade } from '../colour.js';
import { COUNT_DROP, CUPS, depthIn, pitShape, type Point, type Shape } from '../layout.js';
import type { Pen } from '../raster/bitmap.js';
import type { Drawing } from '../raster/sprites.js';
import { THEME } from '../theme.js';

const SEED_RADIUS = 7;

/** Ways for seeds to lie in a pit, so that neighbours with equal counts do not look stamped. */
const PIT_ARRANGEMENTS = 3;

/** From this many, seeds spread down to the count. */
const CROWD = 8;

interface Seed extends Point {
  readonly angle: number;
  readonly tone: number;
}

interface Bowl {
  readonly name: string;
  readonly shape: Shape;
  /** Where the first seed comes to rest. */
  readonly lowest: Point;
  /** Spots that are filled last. */
  readonly isReserved: (spot: Point) => boolean;
}

const PIT: Bowl = {
  name: 'pit',
  shape: pitShape(false),
  lowest: { x: 0, y: -12 },
  // The lower middle is left to the count.
  isReserved: ({ x, y }) => y > -5 && Math.abs(x) < 19,
};

const CUP: Bowl = {
  name: 'cup',
  shape: {
    x: 0,
    y: 0,
    width: CUPS.top.width - 6,
    height: CUPS.top.height - 6,
    radius: CUPS.top.radius - 3,
  },
  lowest: { x: 0, y: 0 },
  isReserved: () => false,
};

function distance(one: Point, other: Point): number {
  return Math.sqrt((one.x - other.x) ** 2 + (one.y - other.y) ** 2);
}

/** Drops seeds on the spots in turn, wherever there is still room for one. */
function spread(spots: readonly Point[]): Point[] {
  const taken: Point[] = [];
  for (const spot of spots)
    if (taken.every((seed) => distance(seed, spot) > 1.75 * SEED_RADIUS)) taken.push(spot);
  return taken;
}

/** Seeds cover the floor from its lowest point outwards, then pile up in the gaps of the layer below. */
function settle({ shape, lowest, isReserved }: Bowl, random: Random): Seed[] {
  const scatter = (): Point => ({ x: (random() - 0.5) * shape.width, y: (random() - 0.5) * shape.height });
  const height = (spot: Point): number => distance(spot, lowest) + (isReserved(spot) ? shape.width : 0);
  const spots = Array.from({ length: 1500 }, scatter)
    .filter((spot) => depthIn(shape, spot.x, spot.y) > SEED_RADIUS + 1)
    .sort((one, other) => height(one) - height(other));
  const resting: Point[] = [];
  let layer: Point[] = [];
  while (resting.length < TOTAL_SEEDS) {
    layer = spread(spots.filter((spot) => layer.every((seed) => distance(seed, spot) > 0.85 * SEED_RADIUS)));
    resting.push(...layer);
  }
  return resting.map((spot) => ({ ...spot, angle: random() * Math.PI, tone: random() }));
}

function paintSeed(pen: Pen, { x, y, angle, tone }: Seed): void {
  const oval = (dx: number, dy: number, grow: number): void => {
    pen.beginPath();
    pen.ellipse(x + dx, y + dy, SEED_RADIUS + 0.6 + grow, SEED_RADIUS - 0.8 + grow, angle, 0, 2 * Math.PI);
    pen.fill();
  };
  pen.fillStyle = `${THEME.ink}80`;
  oval(0.6, 1.4, 0.6);

  const body = 0.56 + 0.16 * tone;
  const light = pen.createRadialGradient(x - 2.3, y - 2.7, 0.4, x - 1.2, y - 1.6, SEED_RADIUS + 2.3);
  light.addColorStop(0, shade(THEME.seed, 1));
  light.addColorStop(0.25, shade(THEME.seed, body + 0.08));
  light.addColorStop(0.65, shade(THEME.seed, body - 0.12));
  light.addColorStop(1, shade(THEME.seed, 0.15));
  pen.fillStyle = light;
  oval(0, 0, 0);
}

/** Darkens the seeds that crowd round a count, so that it stays easy to read. */
function shadeCount(pen: Pen): void {
  const shadow = pen.createRadialGradient(0, COUNT_DROP + 3, 15, 0, COUNT_DROP + 3, 28);
  shadow.addColorStop(0, `${THEME.ink}b8`);
  shadow.addColorStop(1, `${THEME.ink}00`);
  pen.globalCompositeOperation = 'source-atop';
  pen.fillStyle = shadow;
  pen.fillRect(-28, COUNT_DROP - 25, 56, 56);
}

/** The drawing for each count. One more seed moves none of the others, which keeps a GIF steady and small. */
function heaps(bowl: Bowl, variety: number): (count: number) => Drawing {
  let seeds: readonly Seed[] | undefined;
  return memo((count) => ({
    key: `heap ${bowl.name} ${variety} ${count}`,
    width: bowl.shape.width,
    height: bowl.shape.height,
    paint(pen) {
      seeds ??= settle(bowl, seededRandom(variety));
      for (const seed of seeds.slice(0, count)) paintSeed(pen, seed);
      if (bowl === PIT && count >= CROWD) shadeCount(pen);
    },
  }));
}

const PIT_HEAPS = Array.from({ length: PIT_ARRANGEMENTS }, (_, variety) => heaps(PIT, variety));

/** Any whole number will do for `variety`: the same one gives the same arrangement. */
export function seedsInPit(count: number, variety: number): Drawing {
  return PIT_HEAPS[variety % PIT_ARRANGEMENTS]!(count);
}

export const seedsInCup = heaps(CUP, 1);
