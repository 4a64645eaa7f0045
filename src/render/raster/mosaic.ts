/**
 * Boards differ, but their parts recur: this pit with three seeds, that label. So the picture is cut into tiles, each
 * is known by what lies on it, and only those not seen lately are painted and compressed.
 */
import { LRUCache } from 'lru-cache';
import { PICTURE, TILE_EDGES } from '../layout.js';
import { blankBitmap } from './bitmap.js';
import { spriteOf, stamp, type Bounds, type Layer } from './sprites.js';
import { cutTile, joinTiles, type Tile } from './tile.js';

/** What lies under the layers. Backgrounds with the same id must look the same. */
export interface Background {
  readonly id: number;
  readonly pixels: Uint8Array;
}

/** What lies on a tile. */
interface Contents {
  readonly layers: Layer[];
  /** The same in numbers of 16 bits, which make a string faster than words would. */
  readonly key: number[];
}

const TILE_CACHE_BYTES = 8 * 2 ** 20;

const tiles = new LRUCache<string, Tile>({
  maxSize: TILE_CACHE_BYTES,
  sizeCalculation: ({ rows }) => rows.byteLength,
});

const BOUNDS = TILE_EDGES.y.slice(1).map((below, band) =>
  TILE_EDGES.x.slice(1).map((beyond, column) => ({
    left: TILE_EDGES.x[column]!,
    right: beyond - 1,
    top: TILE_EDGES.y[band]!,
    bottom: below - 1,
  })),
);

const { pixels } = blankBitmap(PICTURE);

/** The band or column of a pixel; the nearest, if it is off the picture. */
function stripOf(edges: readonly number[], pixel: number): number {
  let strip = 0;
  while (strip < edges.length - 2 && pixel >= edges[strip + 1]!) strip++;
  return strip;
}

function contentsOf(background: Background, layers: readonly Layer[]): Contents[][] {
  const contents = BOUNDS.map((band) =>
    band.map(({ left, top }): Contents => ({ layers: [], key: [background.id, left, top] })),
  );
  for (const layer of layers) {
    const { id, bounds } = spriteOf(layer.drawing);
    const x = Math.round(layer.at.x);
    const y = Math.round(layer.at.y);
    const lastBand = stripOf(TILE_EDGES.y, y + bounds.bottom);
    const lastColumn = stripOf(TILE_EDGES.x, x + bounds.right);
    for (let band = stripOf(TILE_EDGES.y, y + bounds.top); band <= lastBand; band++) {
      for (let column = stripOf(TILE_EDGES.x, x + bounds.left); column <= lastColumn; column++) {
        const { layers: onTile, key } = contents[band]![column]!;
        onTile.push(layer);
        key.push(id >>> 16, id & 0xffff, x, y);
      }
    }
  }
  return contents;
}

function paintTile(background: Background, layers: readonly Layer[], bounds: Bounds): Tile {
  // What spills over its edges does no harm, since each tile begins by wiping its band.
  const [from, to] = [bounds.top * PICTURE.width, (bounds.bottom + 1) * PICTURE.width];
  pixels.set(background.pixels.subarray(from, to), from);
  for (const layer of layers) stamp(pixels, layer);
  return cutTile(pixels, bounds);
}

/** The PNG of the layers, from the bottom up, on their background. */
export function mosaicPng(background: Background, layers: readonly Layer[]): Buffer {
  const bands = contentsOf(background, layers).map((contents, band) =>
    contents.map((content, column) => {
      const key = String.fromCharCode(...content.key);
      let tile = tiles.get(key);
      if (!tile) tiles.set(key, (tile = paintTile(background, content.layers, BOUNDS[band]![column]!)));
      return tile;
    }),
  );
  return joinTiles(bands);
}
