import { createRequire } from 'node:module';
import { createCanvas, GlobalFonts } from '@napi-rs/canvas';
import { LRUCache } from 'lru-cache';
import { memo } from '../../memo.js';
import type { Pen } from '../raster/bitmap.js';
import type { Drawing } from '../raster/sprites.js';

/** A name of its own, so that an Inter installed on the machine is never picked instead. */
const FAMILY = 'Mraha Inter';

export const FONT_FILE = createRequire(import.meta.url).resolve(
  '@fontsource/inter/files/inter-latin-700-normal.woff2',
);

/** Inter's capitals and digits, as a share of its size. */
const CAP_HEIGHT = 0.727;

if (!GlobalFonts.has(FAMILY) && !GlobalFonts.registerFromPath(FONT_FILE, FAMILY))
  throw new Error(`cannot load the font ${FONT_FILE}`);

export interface Style {
  readonly size: number;
  readonly colour: string;
  /** An outline that keeps the letters clear of whatever lies under them. */
  readonly halo?: string;
  readonly align?: 'left' | 'center' | 'right';
}

const ruler = createCanvas(1, 1).getContext('2d');

function fontOf(size: number): string {
  return `700 ${size}px "${FAMILY}"`;
}

const widthsAt = memo(
  (size: number) =>
    new LRUCache<string, number>({
      max: 1000,
      memoMethod(text) {
        ruler.font = fontOf(size);
        return Math.round(ruler.measureText(text).width);
      },
    }),
);

export function textWidth(text: string, size: number): number {
  return widthsAt(size).memo(text);
}

/** Writes one line with its capitals centred on `y`. */
export function write(pen: Pen, text: string, x: number, y: number, style: Style): void {
  const baseline = Math.round(y + (style.size * CAP_HEIGHT) / 2);
  pen.font = fontOf(style.size);
  pen.textAlign = style.align ?? 'center';
  if (style.halo) {
    pen.strokeStyle = style.halo;
    pen.lineWidth = style.size / 6;
    pen.lineJoin = 'round';
    pen.strokeText(text, x, baseline);
  }
  pen.fillStyle = style.colour;
  pen.fillText(text, x, baseline);
}

/** Writes one line within `room`: smaller, down to `least`, if that is enough, and otherwise cut short. */
export function writeWithin(
  pen: Pen,
  text: string,
  x: number,
  y: number,
  { room, least = 26, ...style }: Style & { room: number; least?: number },
): void {
  let size = style.size;
  while (size > least && lettersWidth(text, size) > room) size--;
  write(pen, shortened(text, size, room), x, y, { ...style, size });
}

export function lettering(text: string, style: Omit<Style, 'align'>): Drawing {
  return {
    key: `text ${style.size} ${style.colour} ${style.halo} ${text}`,
    width: textWidth(text, style.size) + (style.halo ? style.size / 3 : 2),
    height: style.size * 1.5,
    paint: (pen) => write(pen, text, 0, 0, style),
  };
}

/** How far a line of `letters` reaches. */
export function lettersWidth(text: string, size: number): number {
  return [...text].reduce((sum, letter) => sum + textWidth(letter, size), 0);
}

const alphabetAt = memo((size: number) =>
  memo((colour: string) =>
    memo((letter: string) => ({ ...lettering(letter, { size, colour }), width: textWidth(letter, size) })),
  ),
);

/** A drawing for each letter, so that a line never seen before, such as a name, costs no painting and no memory. */
export function letters(text: string, { size, colour }: Omit<Style, 'align' | 'halo'>): Drawing[] {
  return [...text].map(alphabetAt(size)(colour));
}

/** The text, cut short if it must be to fit in `room`. */
export function shortened(text: string, size: number, room: number): string {
  if (lettersWidth(text, size) <= room) return text;
  let width = textWidth('…', size);
  const kept = [...text].filter((letter) => (width += textWidth(letter, size)) <= room);
  return `${kept.join('').trimEnd()}…`;
}
