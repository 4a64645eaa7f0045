import { Path2D } from '@napi-rs/canvas';
import type { Pen } from '../raster/bitmap.js';
import type { Drawing } from '../raster/sprites.js';
import { THEME } from '../theme.js';

/** The ladder's opponents, from the first rung to the last. */
export const ANIMALS = [
  'crab',
  'gecko',
  'tenrec',
  'sunbird',
  'chameleon',
  'turtle',
  'octopus',
  'maki',
  'bat',
  'dolphin',
  'whale',
  'coelacanth',
] as const;

export type Animal = (typeof ANIMALS)[number];

/** SVG paths in a disc of radius 50, centred on the origin. */
interface Silhouette {
  /** Filled, one after another. */
  readonly body: readonly string[];
  /** Drawn with a thick line. */
  readonly limbs?: string;
  /** Cut out with a thin line. */
  readonly marks?: string;
  readonly eyes: readonly (readonly [x: number, y: number])[];
  /** Only the right half is given. */
  readonly isMirrored?: true;
}

const SILHOUETTES: Readonly<Record<Animal, Silhouette>> = {
  crab: {
    body: [
      'M-1-8C14-8 24-2 24 8C24 18 12 24-1 24Z',
      'M20-14C10-20 12-34 21-38L23-25L31-33C37-25 34-15 26-12Z',
    ],
    limbs: 'M18 0Q28-4 25-15M22 7L34 3L41 10M22 13L33 15L36 24M17 19L25 25L25 34M6-7V-14',
    eyes: [[7, 2]],
    isMirrored: true,
  },
  gecko: {
    body: [
      'M0-44C8-40 11-29 6-23C12-10 11 4 5 14C2 24 8 34 18 32C24 31 27 28 28 23C30 35 20 42 10 40' +
        'C-4 37-9 24-7 12C-11 0-10-12-6-23C-11-29-8-40 0-44Z',
    ],
    limbs:
      'M5-15L17-12L22-21M22-21L20-28M22-21L29-23M-5-15L-17-12L-22-21M-22-21L-20-28M-22-21L-29-23' +
      'M5 7L17 3L23 9M23 9L30 7M23 9L23 16M-5 9L-17 8L-22 17M-22 17L-29 18M-22 17L-20 24',
    eyes: [
      [-4, -32],
      [4, -32],
    ],
  },
  tenrec: {
    body: [
      'M-45 12L-22-2L-24-14L-15-9L-14-24L-6-15L-1-30L5-18L14-29L16-15L28-22L26-9L39-11L32 0L43 4L33 9' +
        'C30 20 20 22 0 22C-15 22-25 17-45 14Z',
    ],
    limbs: 'M-11 20L-13 28H-17M19 19L21 28H17',
    marks: 'M-8 3Q6-8 22-1M-6 12Q8 2 23 9',
    eyes: [[-20, 7]],
  },
  sunbird: {
    body: [
      'M-16-24C-12-35 2-35 5-22C7-12 20-2 20 13L32 33L23 37L10 18C-8 18-18 4-15-14Z',
      'M-14-28Q-34-29-41-11Q-31-22-14-20Z',
    ],
    limbs: 'M-2 16L-5 27M-28 30L8 27',
    marks: 'M-4-8Q-2 6 13 10M-12-13L0-16',
    eyes: [[-7, -24]],
  },
  chameleon: {
    body: ['M-43-3L-33-17L-18-30L-15-19C0-33 27-25 31 2L22 4C8 4-8 4-18 1C-26 5-37 3-43-3Z'],
    limbs:
      'M28 0C34 20 28 35 16 35C4 35 4 19 15 19C20 19 21 25 17 26M-12 1L-9 8L-15 15M7 2L0 7L1 13M-38 19L1 14',
    marks: 'M-4-17V-6M6-18V-6M16-14V-4M-40-3L-29-1',
    eyes: [[-27, -11]],
  },
  turtle: {
    body: [
      'M-1-23C14-23 20-10 20 0C20 16 8 28-1 33Z',
      'M-1-43C8-43 10-30 5-21H-1Z',
      'M12-18C26-30 41-16 43 3C35-7 27-11 17-7Z',
      'M13 15C24 17 27 27 24 35C16 33 10 28 8 24Z',
    ],
    marks: 'M0-17V-10L7-5V7L0 12V23M7-5L14-9M7 7L13 12',
    eyes: [],
    isMirrored: true,
  },
  octopus: {
    body: ['M-1-41C14-41 20-31 20-21C20-10 13-6 13 7H-1Z'],
    limbs:
      'M12-2C24 8 28-3 31-10C35-16 43-10 40-4M10 3C18 19 30 9 35 15C39 21 33 26 30 24' +
      'M7 5C9 22 23 23 21 35M3 6C2 20 9 30 6 41',
    eyes: [[7, -11]],
    isMirrored: true,
  },
  maki: {
    body: [
      'M-19-9C-28 6-29 25-21 35H8C14 20 6 0-5-9Z',
      'M-27-20L-29-34L-19-29Q-12-32-5-29L5-34L3-20C2-11-6-8-12-2C-18-8-26-11-27-20Z',
      'M4 35C28 35 31 15 27 1C24-11 26-18 36-15C41-24 30-31 22-27C11-20 14-6 17 4C20 16 16 26 4 26Z',
    ],
    marks: 'M-15 10V32M-4 32C-10 24-4 16 2 17M20 6L26 4M19 19L25 22M17-9L23-9M20-22L25-19',
    eyes: [
      [-18, -19],
      [-6, -19],
    ],
  },
  bat: {
    body: [
      'M-1-15H3L8-26L10-10C15-8 22-14 25-26C37-19 45-6 46 8C40 2 33 2 30 11C26 4 18 6 16 17C10 13 4 17-1 30Z',
    ],
    marks: 'M24-15L28 1M22-13L16 7',
    eyes: [[4, -7]],
    isMirrored: true,
  },
  dolphin: {
    body: [
      'M-45 3L-35-5C-34-19-16-25-2-24C4-32 12-35 19-34C14-30 13-25 14-20C28-12 33 2 31 17L40 26' +
        'C35 28 31 27 27 24C25 30 20 34 14 34L22 18C18 6 6-1-6-1C-5 5-2 10 2 13C-7 13-13 7-16 0C-24 0-34 6-44 6Z',
    ],
    eyes: [[-25, -9]],
  },
  whale: {
    body: [
      'M-42 6C-42-10-26-13-12-11C4-9 12 6 22 2C26 0 27-4 26-9C20-11 17-17 17-23C23-22 27-20 29-16' +
        'C32-20 36-22 41-21C41-15 38-10 34-8C36 16 16 28-10 28C-30 28-42 20-42 6Z',
    ],
    limbs: 'M-17-18V-24Q-18-32-26-30M-17-24Q-16-34-7-32',
    marks: 'M-40 12Q-28 19-15 14',
    eyes: [[-17, 4]],
  },
  coelacanth: {
    body: [
      'M-45 2C-35-14-10-17 10-12L22-8C28-19 38-15 39-3L47 0L39 3C38 15 28 19 22 8L10 12C-10 18-35 16-45 2Z',
      'M-17-12L-11-30L1-25L-1-12Z',
      'M7-11C8-20 16-27 22-25C22-17 17-12 13-9ZM7 11C8 20 16 27 22 25C22 17 17 12 13 9Z',
      'M-20 11C-20 21-13 30-6 29C-5 22-9 16-13 11Z',
    ],
    marks: 'M-24-7Q-20 0-24 8M-11-6h2M-6 5h2M1-4h2M10 3h2M17-3h2M29 0h5',
    eyes: [[-33, -2]],
  },
};

function strokePath(pen: Pen, path: string | undefined, colour: string, width: number): void {
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  if (path) pen.stroke(new Path2D(path));
}

/** A dark silhouette on a disc of `colour`, so that its shape alone tells the animal. */
export function emblem(animal: Animal, size: number, colour: string): Drawing {
  const { body, limbs, marks, eyes, isMirrored } = SILHOUETTES[animal];
  return {
    key: `emblem ${animal} ${size} ${colour}`,
    width: size,
    height: size,
    paint(pen) {
      const onEachHalf = (paint: () => void): void => {
        paint();
        if (!isMirrored) return;
        pen.scale(-1, 1);
        paint();
      };
      pen.scale(size / 100, size / 100);
      pen.lineCap = pen.lineJoin = 'round';
      strokePath(pen, 'M0 0h.01', colour, 100);
      onEachHalf(() => {
        pen.fillStyle = THEME.table;
        for (const path of body) pen.fill(new Path2D(path));
        strokePath(pen, limbs, THEME.table, 5);
      });
      onEachHalf(() => {
        strokePath(pen, marks, colour, 2.5);
        for (const [x, y] of eyes) strokePath(pen, `M${x} ${y}h.01`, colour, 6);
      });
    },
  };
}
