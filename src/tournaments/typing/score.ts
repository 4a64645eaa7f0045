import type { Pair } from '../tournament.js';
import { plain } from '../../language/plain.js';

const POINTS = String.raw`(\d(?:[.,][05])?)`;
const SCORE = new RegExp(`^${POINTS}(?: ?(?:-|/|:|a|to|contre) ?| )${POINTS}$`);

/** Reads `2-1`, `2 à 1`, `1,5 – 1,5`, `1½-½` and their like. */
export function readScore(text: string): Pair<number> | undefined {
  const decimal = text.replace(/(\d?) ?½/g, (_, whole: string) => `${whole || ' 0'}.5`);
  const [, one, other] = SCORE.exec(plain(decimal.replaceAll(',', '.'))) ?? [];
  return one && other ? [Number(one), Number(other)] : undefined;
}

/** 1.5 as `1½`. */
export function writePoints(points: number): string {
  return Number.isInteger(points) ? String(points) : `${Math.floor(points) || ''}½`;
}

export function writeScore([one, other]: Pair<number>): string {
  return `${writePoints(one)}–${writePoints(other)}`;
}
