import { writeWithin } from '../../../src/render/art/lettering.js';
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

export const FADED = shade(THEME.wood, 0.8);
export const CARVED = shade(THEME.wood, 0.04);

export interface Heading {
  readonly title: string;
  readonly subtitle: string;
}

export function sheetPng(heading: Heading, height: number, paint: (pen: Pen) => void): Promise<Buffer> {
  return paintPng({ width: SHEET_WIDTH, height }, (pen) => {
    const line = { align: 'left', room: SHEET_WIDTH - 44 } as const;
    writeWithin(pen, heading.title, 22, 36, { ...line, size: 42, colour: THEME.south });
    writeWithin(pen, heading.subtitle, 22, 80, { ...line, size: 28, colour: THEME.mutedText });
    paint(pen);
  });
}
