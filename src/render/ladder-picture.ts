import type { Translate } from '../language/translate.js';
import { ANIMALS, emblem } from './art/emblems.js';
import { paintStars } from './art/icons.js';
import { write, writeWithin } from './art/lettering.js';
import { outlineBox } from './art/shapes.js';
import type { Pen } from './raster/bitmap.js';
import { paintPng, type Picture } from './raster/png.js';
import { paintLayer } from './raster/sprites.js';
import { THEME } from './theme.js';

export interface LadderCard {
  /** From the first rung to the last. */
  readonly rungs: readonly { readonly name: string; readonly stars: number }[];
  /** The rung on which the player stands, from 1. */
  readonly current: number;
}

const COLUMNS = 4;
const CELL = { width: 156, height: 148 };
const MARGIN = 8;
const EMBLEM_SIZE = 76;

function paintRung(pen: Pen, index: number, { rungs, current }: LadderCard): void {
  const { name, stars } = rungs[index]!;
  const isCurrent = index + 1 === current;
  const left = MARGIN + (index % COLUMNS) * CELL.width;
  const top = MARGIN + Math.floor(index / COLUMNS) * CELL.height;
  const x = left + CELL.width / 2;
  const colour = isCurrent ? THEME.text : stars > 0 ? THEME.south : THEME.mutedText;
  if (isCurrent) outlineBox(pen, { x: left, y: top, ...CELL }, 16, colour);
  write(pen, String(index + 1), left + 22, top + 22, { size: 22, colour });
  paintLayer(pen, { drawing: emblem(ANIMALS[index]!, EMBLEM_SIZE, colour), at: { x, y: top + 47 } });
  writeWithin(pen, name, x, top + 102, { size: 22, least: 18, room: CELL.width - 12, colour });
  paintStars(pen, stars, x, top + 128, 24);
}

/** Every opponent of the ladder, with the stars won against each, and a frame round the player's rung. */
export async function ladderPicture(card: LadderCard, t: Translate): Promise<Picture> {
  const size = {
    width: 2 * MARGIN + COLUMNS * CELL.width,
    height: 2 * MARGIN + Math.ceil(card.rungs.length / COLUMNS) * CELL.height,
  };
  const png = await paintPng(size, (pen) => card.rungs.forEach((_, index) => paintRung(pen, index, card)));
  const rungs = card.rungs.map(({ name, stars }, index) =>
    [
      t('picture-rung-alt', { number: index + 1, name, stars }),
      index + 1 === card.current && t('picture-rung-current'),
    ]
      .filter(Boolean)
      .join(' '),
  );
  return { png, altText: rungs.join(' ') };
}
