import { cutShort } from '../language/cut-short.js';
import type { Translate } from '../language/translate.js';
import { SIDES, type Side } from '../rules/index.js';
import { altTextOf, MAX_ALT_TEXT } from './alt-text.js';
import { emblem } from './art/emblems.js';
import { paintIcon } from './art/icons.js';
import { write, writeWithin } from './art/lettering.js';
import { paintPlank } from './art/plank.js';
import { paintBoard } from './board-picture.js';
import { shade } from './colour.js';
import { BOARD, PICTURE } from './layout.js';
import { drawnName } from './names.js';
import { blankBitmap, paintedBitmap, type Bitmap, type Pen } from './raster/bitmap.js';
import { encodePng, type Picture } from './raster/png.js';
import { paintLayer } from './raster/sprites.js';
import { markedBoard, sideName, type Scene } from './scene.js';
import { THEME } from './theme.js';

/** Pictures to share: upright, for a phone's chat, and complete without the message that they came in. */

export const PORTRAIT = { width: PICTURE.width, height: 800 };

/** What a portrait shows lies between its heading and its footer. */
export const PORTRAIT_TOP = 170;
export const PORTRAIT_BOTTOM = 720;

export interface PortraitWords {
  readonly title: string;
  readonly subtitle: string;
  /** Usually a date. */
  readonly footer?: string;
}

const MIDDLE = PORTRAIT.width / 2;
const ROOM = PORTRAIT.width - 48;

/** The rows of a board's picture that hold the wood, without the margins, and where a portrait has them. */
const WOOD = { from: BOARD.y - BOARD.height / 2, height: BOARD.height, to: 267 };

function paintFrame(pen: Pen, { title, subtitle, footer }: PortraitWords): void {
  writeWithin(pen, title, MIDDLE, 72, { size: 56, room: ROOM, colour: THEME.text });
  writeWithin(pen, subtitle, MIDDLE, 132, { size: 28, least: 20, room: ROOM, colour: THEME.mutedText });
  paintPlank(pen, { x: 4, y: PORTRAIT_BOTTOM + 10, width: PORTRAIT.width - 8, height: 66 });
  const carved = { size: 28, colour: shade(THEME.wood, 0.04) };
  write(pen, 'Mraha', 28, PORTRAIT_BOTTOM + 41, { ...carved, align: 'left' });
  if (footer)
    writeWithin(pen, footer, PORTRAIT.width - 28, PORTRAIT_BOTTOM + 41, {
      ...carved,
      room: ROOM - 120,
      align: 'right',
    });
}

function portraitBitmap(words: PortraitWords, paint: (pen: Pen) => void): Bitmap {
  return paintedBitmap(PORTRAIT, (pen) => {
    paintFrame(pen, words);
    paint(pen);
  });
}

export function portraitPng(words: PortraitWords, paint: (pen: Pen) => void): Promise<Buffer> {
  return encodePng(portraitBitmap(words, paint));
}

/** A player's name beside their two rows, after their emblem, with a star for the winner. */
function paintPlayer(pen: Pen, scene: Scene, side: Side, t: Translate): void {
  const y = side === scene.bottom ? WOOD.to + WOOD.height + 46 : WOOD.to - 46;
  const [player, colour] = [scene.names?.[side], THEME[side]];
  const left = player?.emblem ? 100 : 24;
  if (player?.emblem) paintLayer(pen, { drawing: emblem(player.emblem, 64, colour), at: { x: 56, y } });
  const name = drawnName(player, sideName(side, t));
  writeWithin(pen, name, left, y, { size: 40, room: PORTRAIT.width - 90 - left, colour, align: 'left' });
  if (typeof scene.result === 'object' && scene.result.winner === side)
    paintIcon(pen, 'star', PORTRAIT.width - 50, y, { size: 52, colour });
}

/** A finished game: its result as the title, and the final board between the players' names. */
export async function gamePortrait(
  scene: Scene,
  words: Omit<PortraitWords, 'title'>,
  t: Translate,
): Promise<Picture> {
  const board = markedBoard(scene, t);
  const portrait = portraitBitmap({ ...words, title: board.headline }, (pen) => {
    for (const side of SIDES) paintPlayer(pen, scene, side, t);
  });
  const { pixels, width } = blankBitmap(PICTURE);
  paintBoard(pixels, board, t);
  portrait.pixels.set(pixels.subarray(WOOD.from * width, (WOOD.from + WOOD.height) * width), WOOD.to * width);
  const heading = [`${board.names.south} – ${board.names.north}`, words.subtitle, words.footer].filter(
    Boolean,
  );
  return {
    png: await encodePng(portrait),
    altText: cutShort(`${heading.join(' · ')}. ${altTextOf(board, t)}`, MAX_ALT_TEXT),
  };
}
