/** The best line of play found from each ply, as turn codes. */
import { MAX_PLY } from '../scores.js';

const ROW = MAX_PLY + 1;
const codes = new Int32Array(ROW * ROW);
const lengths = new Int32Array(ROW);

export function clearLine(ply: number): void {
  lengths[ply] = 0;
}

/** The line from `ply` becomes this turn, followed by the line just found after it. */
export function extendLine(ply: number, code: number): void {
  const rest = lengths[ply + 1]!;
  codes[ply * ROW] = code;
  codes.copyWithin(ply * ROW + 1, (ply + 1) * ROW, (ply + 1) * ROW + rest);
  lengths[ply] = rest + 1;
}

export function lineFrom(ply: number): number[] {
  return Array.from({ length: lengths[ply]! }, (_, index) => codes[ply * ROW + index]!);
}
