import { seededRandom, type Random } from '../../random.js';
import { TOTAL_SEEDS } from '../../rules/index.js';
import { shade } from '../colour.js';
import { COUNT_DROP, CUPS, depthIn, pitShape, type Point, type Shape } from '../layout.js';
import type { Drawing, Pen } from '../raster/compose.js';
import { THEME } from '../theme.js';

const SEED_RADIUS = 9.5;

/** Ways for seeds to lie in a pit, so that neighbours with equal counts do not look stamped. */
const PIT_ARRANGEMENTS = 5;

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
  readonly isOpen: (spot: Point) => boolean;
}

const PIT: Bowl = {
  name: 'pit',
  shape: pitShape(false),
  lowest: { x: 0, y: -15 },
  // The lower middle is left to the count.
  isOpen: ({ x, y }) => y < -1 || Math.abs(x) > 23,
};

const CUP: Bowl = {
  name: 'cup',
  shape: {
    x: 0,
    y: 0,
    width: CUPS.top.width - 10,
    height: CUPS.top.height - 10,
    radius: CUPS.top.radius - 5,
  },
  lowest: { x: 0, y: 0 },
  isOpen: () => true,
};

function distance(one: Point, other: Point): number {
  return Math.sqrt((one.x - other.x) ** 2 + (one.y - other.y) ** 2);
}

/** Each seed rolls as near to `lowest` as the others let it; when there is no room, a new layer begins. */
function settle(spots: readonly Point[], lowest: Point, random: Random): Seed[] {
  const seeds: Seed[] = [];
  while (seeds.length < TOTAL_SEEDS) {
    const centre = { x: lowest.x + 14 * (random() - 0.5), y: lowest.y + 8 * (random() - 0.5) };
    const spacing = SEED_RADIUS * (seeds.length === 0 ? 1.85 : 2);
    let free = spots.toSorted((one, other) => distance(one, centre) - distance(other, centre));
    for (let spot = free[0]; spot; spot = free[0]) {
      const seed = { ...spot, angle: random() * Math.PI, tone: random() };
      seeds.push(seed);
      free = free.filter((other) => distance(other, seed) > spacing);
    }
  }
  return seeds;
}

const arrangements = new Map<string, readonly Seed[]>();

/** Seeds in the order they fall in: one more moves none of the others, which keeps a GIF steady and small. */
function arrangement(bowl: Bowl, variety: number): readonly Seed[] {
  const key = `${bowl.name} ${variety}`;
  if (!arrangements.has(key)) {
    const { shape, isOpen, lowest } = bowl;
    const random = seededRandom(variety);
    const scatter = (): Point => ({ x: (random() - 0.5) * shape.width, y: (random() - 0.5) * shape.height });
    const spots = Array.from({ length: 1200 }, scatter).filter(
      (spot) => depthIn(shape, spot.x, spot.y) > SEED_RADIUS + 2 && isOpen(spot),
    );
    arrangements.set(key, settle(spots, lowest, random));
  }
  return arrangements.get(key)!;
}

function paintSeed(pen: Pen, { x, y, angle, tone }: Seed): void {
  const oval = (dx: number, dy: number, grow: number): void => {
    pen.beginPath();
    pen.ellipse(x + dx, y + dy, SEED_RADIUS + 0.6 + grow, SEED_RADIUS - 0.8 + grow, angle, 0, 2 * Math.PI);
    pen.fill();
  };
  pen.fillStyle = `${THEME.ink}80`;
  oval(0.8, 1.8, 0.8);

  const body = 0.56 + 0.16 * tone;
  const light = pen.createRadialGradient(x - 3, y - 3.5, 0.5, x - 1.5, y - 2, SEED_RADIUS + 3);
  light.addColorStop(0, shade(THEME.seed, 1));
  light.addColorStop(0.25, shade(THEME.seed, body + 0.08));
  light.addColorStop(0.65, shade(THEME.seed, body - 0.12));
  light.addColorStop(1, shade(THEME.seed, 0.15));
  pen.fillStyle = light;
  oval(0, 0, 0);
}

/** Darkens the seeds that crowd round a count, so that it stays easy to read. */
function shadeCount(pen: Pen): void {
  const shadow = pen.createRadialGradient(0, COUNT_DROP + 4, 17, 0, COUNT_DROP + 4, 33);
  shadow.addColorStop(0, `${THEME.ink}d0`);
  shadow.addColorStop(1, `${THEME.ink}00`);
  pen.globalCompositeOperation = 'source-atop';
  pen.fillStyle = shadow;
  pen.fillRect(-33, COUNT_DROP - 29, 66, 66);
}

function heap(bowl: Bowl, variety: number, count: number): Drawing {
  return {
    key: `heap ${bowl.name} ${variety} ${count}`,
    width: bowl.shape.width,
    height: bowl.shape.height,
    paint(pen) {
      for (const seed of arrangement(bowl, variety).slice(0, count)) paintSeed(pen, seed);
      if (bowl === PIT && count >= CROWD) shadeCount(pen);
    },
  };
}

/** Any whole number will do for `variety`: the same one gives the same arrangement. */
export function seedsInPit(count: number, variety: number): Drawing {
  return heap(PIT, variety % PIT_ARRANGEMENTS, count);
}

export function seedsInCup(count: number): Drawing {
  return heap(CUP, 1, count);
}
