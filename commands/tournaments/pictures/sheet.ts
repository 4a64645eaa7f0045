import { seededRandom } from '../../../src/random.js';
import { shortened, textWidth, write, type Style } from '../../../src/render/art/lettering.js';
import { shade } from '../../../src/render/colour.js';
import type { Pen } from '../../../src/render/raster/bitmap.js';
import { paintPng } from '../../../src/render/raster/png.js';
import { THEME } from '../../../src/render/theme.js';

/** Two and a half times a phone's 320 pixels, where the smallest letters, of 26, are still over 10. */
export const SHEET_WIDTH = 800;
export const SMALL_TEXT = 26;
export const EDGE = 10;

/** Where the heading ends. */
export const SHEET_TOP = 108;

const HOLLOW = shade(THEME.wood, 0.17);
export const FADED = shade(THEME.wood, 0.8);
export const CARVED = shade(THEME.wood, 0.04);

export interface Heading {
  readonly title: string;
  readonly subtitle: string;
}

export interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** Writes a line within `room`: a little smaller if that is enough, and otherwise cut short. */
export function writeWithin(
  pen: Pen,
  text: string,
  x: number,
  y: number,
  style: Style & { room: number },
): void {
  const fitting = Math.floor((style.size * style.room) / textWidth(text, style.size));
  const size = Math.max(SMALL_TEXT, Math.min(style.size, fitting));
  write(pen, shortened(text, size, style.room), x, y, { ...style, size });
}

function trace(pen: Pen, { x, y, width, height }: Box, radius: number): void {
  pen.beginPath();
  pen.roundRect(x, y, width, height, radius);
}

function paintBox(pen: Pen, box: Box, radius: number, colour: string): void {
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

/** A piece of the board's wood, lit from above. */
export function paintPlank(pen: Pen, box: Box): void {
  const { x, y, width, height } = box;
  paintBox(pen, box, 24, shade(THEME.wood, 0.42));
  paintBox(pen, { ...box, height: height - 6 }, 24, shade(THEME.wood, 0.88));
  paintBox(pen, { ...box, y: y + 3, height: height - 9 }, 24, shade(THEME.wood, 0.74));
  // Short strokes between the corners stand for the grain, at a fraction of the cost of the board's.
  const random = seededRandom(height);
  for (let down = 14; down < height - 16; down += 7) {
    const [from, length] = [random(), 0.25 + 0.5 * random()];
    pen.fillStyle = shade(THEME.wood, 0.74 + THEME.grain * 0.07 * (random() - 0.5));
    pen.fillRect(
      Math.round(x + 10 + from * (1 - length) * (width - 20)),
      y + down,
      Math.round(length * (width - 20)),
      3,
    );
  }
}

/** A hollow cut into a plank, whose lower lip catches the light. */
export function paintHollow(pen: Pen, box: Box, radius: number): void {
  paintBox(pen, { ...box, y: box.y + 3 }, radius, shade(THEME.wood, 0.92));
  paintBox(pen, box, radius, HOLLOW);
}

export function sheetPng(heading: Heading, height: number, paint: (pen: Pen) => void): Promise<Buffer> {
  return paintPng({ width: SHEET_WIDTH, height }, (pen) => {
    pen.fillStyle = THEME.table;
    pen.fillRect(0, 0, SHEET_WIDTH, height);
    const line = { align: 'left', room: SHEET_WIDTH - 44 } as const;
    writeWithin(pen, heading.title, 22, 36, { ...line, size: 42, colour: THEME.south });
    writeWithin(pen, heading.subtitle, 22, 80, { ...line, size: 28, colour: THEME.mutedText });
    paint(pen);
  });
}
