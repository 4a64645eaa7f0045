import { createCanvas } from '@napi-rs/canvas';
import { write } from '../../src/render/art/lettering.js';
import { centreOf, COUNT_DROP, PICTURE, type Point } from '../../src/render/layout.js';
import { TOTAL_SEEDS, type Pit, type Side } from '../../src/rules/index.js';
import { greys, onPhone, type Phone } from './pictures.js';

const NUMERAL = { width: 40, height: 26 };

function correlation(one: number[], other: number[]): number {
  const centred = (values: number[]): number[] => {
    const mean = values.reduce((sum, value) => sum + value) / values.length;
    return values.map((value) => value - mean);
  };
  const [first, second] = [centred(one), centred(other)];
  const product = first.reduce((sum, value, index) => sum + value * second[index]!, 0);
  return product / Math.hypot(...first) / Math.hypot(...second);
}

/** Halving blurs a numeral in the same way every two pixels. */
const PERIOD = 2;

const specimens = new Map<string, number[][]>();

function specimensAt({ x, y }: Point, size: number): number[][] {
  const at = { x: 50 + (x % PERIOD), y: 24 + (y % PERIOD) };
  const key = `${at.x} ${at.y} ${size}`;
  const specimen = (_: unknown, number: number): number[] => {
    const sheet = createCanvas(PICTURE.width, 60);
    const pen = sheet.getContext('2d');
    pen.fillRect(0, 0, sheet.width, sheet.height);
    write(pen, String(number), at.x, at.y, { size, colour: '#ffffff' });
    return greys(onPhone(sheet), { ...at, ...NUMERAL });
  };
  if (!specimens.has(key)) specimens.set(key, Array.from({ length: TOTAL_SEEDS + 1 }, specimen));
  return specimens.get(key)!;
}

/** Reads the number at a point of a phone-sized picture, by finding which of 0 to 64 it is most like. */
export function readNumber(picture: Phone, at: Point, size: number): number {
  const seen = greys(picture, { ...at, ...NUMERAL });
  const likeness = specimensAt(at, size).map((specimen) => correlation(seen, specimen));
  return likeness.indexOf(Math.max(...likeness));
}

/** An empty pit has no numeral. What a captured pit lost is written higher up, clear of a numeral's foot. */
export function readCount(picture: Phone, pit: Pit, bottom: Side): number {
  const { x, y } = centreOf(pit, bottom);
  const foot = greys(picture, { x, y: y + COUNT_DROP + 7, width: 24, height: 10 });
  return Math.max(...foot) < 150 ? 0 : readNumber(picture, { x, y: y + COUNT_DROP }, 30);
}
