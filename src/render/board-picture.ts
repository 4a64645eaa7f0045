import type { Translate } from '../language/translate.js';
import { memo } from '../memo.js';
import type { RulesetId } from '../rules/index.js';
import { altTextOf } from './alt-text.js';
import { paintEmptyBoard } from './art/wood.js';
import { PICTURE } from './layout.js';
import { marginLayers } from './margins.js';
import { pathLayers } from './path.js';
import { coordinateLayers, nameLayers, pitLayers } from './pits.js';
import { blankBitmap, paintedBitmap } from './raster/bitmap.js';
import { encodePng, type Picture } from './raster/png.js';
import { stamp } from './raster/sprites.js';
import { markedBoard, type MarkedBoard, type Scene } from './scene.js';

const carvedBoard = memo((rules: RulesetId) => paintedBitmap(PICTURE, (pen) => paintEmptyBoard(pen, rules)));
const coordinates = memo(coordinateLayers);

/** Every board is painted here, since `encodePng` takes a copy at once. */
const easel = blankBitmap(PICTURE);

export function paintBoard(pixels: Uint8Array, board: MarkedBoard, t: Translate): void {
  pixels.set(carvedBoard(board.position.rules).pixels);
  const layers = [
    coordinates(board.bottom),
    marginLayers(board, t),
    pitLayers(board),
    pathLayers(board),
    nameLayers(board),
  ];
  for (const layer of layers.flat()) stamp(pixels, layer);
}

/** The board as a PNG, with its alt text. */
export async function boardPicture(scene: Scene, t: Translate): Promise<Picture> {
  const board = markedBoard(scene, t);
  paintBoard(easel.pixels, board, t);
  return { png: await encodePng(easel), altText: altTextOf(board, t) };
}

export async function boardPng(scene: Scene, t: Translate): Promise<Buffer> {
  return (await boardPicture(scene, t)).png;
}
