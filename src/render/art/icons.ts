import { Path2D } from '@napi-rs/canvas';
import { shade } from '../colour.js';
import type { Pen } from '../raster/bitmap.js';
import { THEME } from '../theme.js';

/** SVG paths in a square from -10 to 10: the font has no arrows or symbols. */
const ICONS = {
  start: { fill: 'M-7 0a7 7 0 1 0 14 0a7 7 0 1 0-14 0Z' },
  end: { fill: 'M-8-9H-5V10H-8ZM-5-9L10-3.5L-5 2Z' },
  captured: { stroke: 'M-6-6L6 6M6-6L-6 6' },
  asked: { stroke: 'M-4.5-4.5C-4.5-10 5-10 5-4.5C5-1 0-1 0 2.5M0 8.2v.1' },
  blocked: { fill: 'M-8-2H8V10H-8ZM-6-2V-4a6 6 0 0 1 12 0V-2H3V-4a3 3 0 0 0-6 0V-2Z' },
  crown: { fill: 'M-8 4L-10-7L-4.5-2L0-9L4.5-2L10-7L8 4ZM-8 5.5H8V8.5H-8Z' },
  star: { fill: 'M0-10L2.9-3.2L10-2.6L4.6 2.2L6.2 9.4L0 5.6L-6.2 9.4L-4.6 2.2L-10-2.6L-2.9-3.2Z' },
  draw: { stroke: 'M-7-4H7M-7 4H7' },
  triangle: { fill: 'M-6-9L9 0L-6 9Z' },
  hand: {
    fill:
      'M-5 1V-7a1.4 1.4 0 0 1 2.8 0V-1h.7V-9a1.4 1.4 0 0 1 2.8 0V-1H2V-8a1.4 1.4 0 0 1 2.8 0V0h.7V-5' +
      'a1.3 1.3 0 0 1 2.6 0V4Q8 10 2 10Q-2.5 10-5 6.5L-9 1a1.5 1.5 0 0 1 2.3-1.8Z',
  },
} satisfies Record<string, { fill: string } | { stroke: string }>;

const DULL = shade([THEME.table, THEME.mutedText], 0.45);

export type Icon = keyof typeof ICONS;

export interface IconStyle {
  readonly size: number;
  readonly colour: string;
  readonly halo?: string;
}

/** A rung of the ladder has this many stars to win. */
const STARS = 3;

/** A row of stars about `x`. Those still to be won are small as well as dull, so colour is not needed. */
export function paintStars(pen: Pen, won: number, x: number, y: number, size: number): void {
  for (let star = 0; star < STARS; star++) {
    const look = star < won ? { size, colour: THEME.south } : { size: size / 2, colour: DULL };
    paintIcon(pen, 'star', x + (star - 1) * (size + 4), y, look);
  }
}

export function paintIcon(pen: Pen, name: Icon, x: number, y: number, style: IconStyle): void {
  const icon = ICONS[name];
  const path = new Path2D('fill' in icon ? icon.fill : icon.stroke);
  pen.save();
  pen.translate(x, y);
  pen.scale(style.size / 20, style.size / 20);
  pen.lineCap = pen.lineJoin = 'round';
  if (style.halo) {
    pen.strokeStyle = style.halo;
    pen.lineWidth = 'fill' in icon ? 3.5 : 7;
    pen.stroke(path);
  }
  pen.fillStyle = pen.strokeStyle = style.colour;
  pen.lineWidth = 3.6;
  if ('fill' in icon) pen.fill(path);
  else pen.stroke(path);
  pen.restore();
}
