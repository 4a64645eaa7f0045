import type { Point } from '../layout.js';
import type { Pen } from '../raster/bitmap.js';

/** A rectangle, from its top left corner. */
export interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

function trace(pen: Pen, { x, y, width, height }: Box, radius: number): void {
  pen.beginPath();
  pen.roundRect(x, y, width, height, radius);
}

export function paintBox(pen: Pen, box: Box, radius: number, colour: string): void {
  trace(pen, box, radius);
  pen.fillStyle = colour;
  pen.fill();
}

export function outlineBox(pen: Pen, box: Box, radius: number, colour: string): void {
  trace(pen, box, radius);
  pen.strokeStyle = colour;
  pen.lineWidth = 4;
  pen.stroke();
}

export function paintLine(pen: Pen, points: readonly Point[], colour: string, width: number): void {
  pen.beginPath();
  for (const { x, y } of points) pen.lineTo(x, y);
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.lineJoin = pen.lineCap = 'round';
  pen.stroke();
}
