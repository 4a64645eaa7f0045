import type { Translate } from '../language/translate.js';
import type { RulesetId } from '../rules/index.js';
import { paintEmptyBoard } from './art/wood.js';
import { PICTURE } from './layout.js';
import { marginLayers } from './margins.js';
import { pitLayers } from './pits.js';
import { blankBitmap, paintedBitmap } from './raster/bitmap.js';
import { stamp, type Layer } from './raster/compose.js';
import { encodePng } from './raster/png.js';
import { markedBoard, type Scene, type MarkedBoard } from './scene.js';

const emptyBoards = new Map<RulesetId, Uint8Array>();
const bitmap = blankBitmap(PICTURE);

function emptyBoard(rules: RulesetId): Uint8Array {
  let pixels = emptyBoards.get(rules);
  if (!pixels) {
    pixels = paintedBitmap(PICTURE, (pen) => paintEmptyBoard(pen, rules)).pixels;
    emptyBoards.set(rules, pixels);
  }
  return pixels;
}

/** What goes on the empty board, from the bottom up. */
export function boardLayers(board: MarkedBoard, t: Translate): Layer[] {
  return [...marginLayers(board, t), ...pitLayers(board)];
}

export function paintBoard(pixels: Uint8Array, board: MarkedBoard, t: Translate): void {
  pixels.set(emptyBoard(board.position.rules));
  for (const layer of boardLayers(board, t)) stamp(pixels, layer);
}

export function boardPng(scene: Scene, t: Translate): Promise<Buffer> {
  paintBoard(bitmap.pixels, markedBoard(scene, t), t);
  return encodePng(bitmap);
}
