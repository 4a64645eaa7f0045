import type { Translate } from '../language/translate.js';
import { RULESETS, type RulesetId } from '../rules/index.js';
import { altTextOf } from './alt-text.js';
import { paintEmptyBoard } from './art/wood.js';
import { PICTURE } from './layout.js';
import { marginLayers } from './margins.js';
import { pitLayers } from './pits.js';
import { paintedBitmap } from './raster/bitmap.js';
import { stamp, type Layer } from './raster/sprites.js';
import { mosaicPng, type Background } from './raster/mosaic.js';
import { markedBoard, type Scene, type MarkedBoard } from './scene.js';

const emptyBoards = new Map<string, Background>();

function emptyBoard(rules: RulesetId): Background {
  // Rulesets with the same pits and cups share their wood, and so their tiles.
  const carving = `${RULESETS[rules].hasQueen} ${RULESETS[rules].reserve > 0}`;
  if (!emptyBoards.has(carving)) {
    const { pixels } = paintedBitmap(PICTURE, (pen) => paintEmptyBoard(pen, rules));
    emptyBoards.set(carving, { id: emptyBoards.size, pixels });
  }
  return emptyBoards.get(carving)!;
}

/** What goes on the empty board, from the bottom up. */
export function boardLayers(board: MarkedBoard, t: Translate): Layer[] {
  return [...marginLayers(board, t), ...pitLayers(board)];
}

export function paintBoard(pixels: Uint8Array, board: MarkedBoard, t: Translate): void {
  pixels.set(emptyBoard(board.position.rules).pixels);
  for (const layer of boardLayers(board, t)) stamp(pixels, layer);
}

function pngOf(board: MarkedBoard, t: Translate): Buffer {
  return mosaicPng(emptyBoard(board.position.rules), boardLayers(board, t));
}

export function boardPng(scene: Scene, t: Translate): Buffer {
  return pngOf(markedBoard(scene, t), t);
}

export function boardAltText(scene: Scene, t: Translate): string {
  return altTextOf(markedBoard(scene, t), t);
}

/** Both at once, which is less work. */
export function describedBoard(scene: Scene, t: Translate): { png: Buffer; altText: string } {
  const board = markedBoard(scene, t);
  return { png: pngOf(board, t), altText: altTextOf(board, t) };
}
