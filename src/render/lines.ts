import type { Drawing, Layer } from './raster/sprites.js';

/** Drawings side by side, from left to right. */
export type Line = readonly Drawing[];

/** The edge of a line that is held in place. */
export type Edge = 'left' | 'right';

export function widthOf(line: Line): number {
  return line.reduce((sum, drawing) => sum + drawing.width, 0);
}

function inLine(line: Line, x: number, y: number, edge: Edge): Layer[] {
  let left = edge === 'left' ? x : x - widthOf(line);
  return line.map((drawing) => {
    left += drawing.width;
    return { drawing, at: { x: left - drawing.width / 2, y } };
  });
}

const LINE_PITCH = 23;

/** Lines one under another, centred on `y`. */
export function stacked(lines: readonly Line[], x: number, y: number, edge: Edge): Layer[] {
  return lines.flatMap((line, index) =>
    inLine(line, x, y + LINE_PITCH * (index - (lines.length - 1) / 2), edge),
  );
}
