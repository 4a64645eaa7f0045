import type { Translate } from '../language/translate.js';
import type { RulesetId } from '../rules/index.js';
import { paintEmptyBoard } from './art/wood.js';
import { HEIGHT, WIDTH } from './layout.js';
import { marginLayers } from './margins.js';
import { pitLayers } from './pits.js';
import { cover, stamp, type Layer } from './raster/compose.js';
import { encodePng } from './raster/png.js';
import { viewOf, type Scene, type View } from './scene.js';

const emptyBoards = new Map<RulesetId, Uint8Array>();

function emptyBoard(rules: RulesetId): Uint8Array {
  let pixels = emptyBoards.get(rules);
  if (!pixels) {
    pixels = new Uint8Array(WIDTH * HEIGHT);
    cover(pixels, (pen) => paintEmptyBoard(pen, rules));
    emptyBoards.set(rules, pixels);
  }
  return pixels;
}

/** What goes on the empty board, from the bottom up. */
export function boardLayers(view: View, t: Translate): Layer[] {
  return [...marginLayers(view, t), ...pitLayers(view)];
}

export function paintBoard(pixels: Uint8Array, view: View, t: Translate): void {
  pixels.set(emptyBoard(view.position.rules));
  for (const layer of boardLayers(view, t)) stamp(pixels, layer);
}

export function boardPng(scene: Scene, t: Translate): Promise<Buffer> {
  return encodePng(HEIGHT, (pixels) => paintBoard(pixels, viewOf(scene, t), t));
}
