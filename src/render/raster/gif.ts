import gifenc from 'gifenc';
import { PICTURE } from '../layout.js';
import { PALETTE, TRANSPARENT } from './palette.js';

export interface GifFrame {
  readonly milliseconds: number;
  /** Sets every pixel to an index of the palette. */
  readonly paint: (pixels: Uint8Array) => void;
}

/** The disposal method that leaves a frame in place, under the next. */
const KEEP = 1;

const [FOR_EVER, ONCE] = [0, -1];

/** Where a frame's top edge is written: after its control block, a separator and its left edge. */
const TOP_FIELD = 11;

/** Brings `shown` up to date, and leaves in `next` only what changed. Returns the rows that hold it. */
function keepChanges(shown: Uint8Array, next: Uint8Array): { top: number; height: number } {
  let first = -1;
  let last = 0;
  for (let pixel = 0; pixel < next.length; pixel++) {
    if (next[pixel] === shown[pixel]) {
      next[pixel] = TRANSPARENT;
    } else {
      shown[pixel] = next[pixel]!;
      if (first < 0) first = pixel;
      last = pixel;
    }
  }
  const top = Math.floor(Math.max(first, 0) / PICTURE.width);
  return { top, height: Math.floor(last / PICTURE.width) - top + 1 };
}

/** A GIF in which each frame holds only what differs from the one before. */
export function encodeGif(frames: readonly GifFrame[], { loops }: { loops: boolean }): Uint8Array {
  const gif = gifenc.GIFEncoder();
  const shown = new Uint8Array(PICTURE.width * PICTURE.height).fill(TRANSPARENT);
  const next = new Uint8Array(PICTURE.width * PICTURE.height);
  for (const { paint, milliseconds } of frames) {
    paint(next);
    const { top, height } = keepChanges(shown, next);
    const start = gif.bytesView().length;
    gif.writeFrame(
      next.subarray(top * PICTURE.width, (top + height) * PICTURE.width),
      PICTURE.width,
      height,
      {
        palette: start === 0 ? PALETTE : undefined,
        delay: milliseconds,
        transparent: start > 0,
        transparentIndex: TRANSPARENT,
        dispose: KEEP,
        repeat: loops ? FOR_EVER : ONCE,
      },
    );
    // gifenc puts every frame at the top of the picture, and has no option to move it.
    if (top > 0) gif.bytesView().set([top & 255, top >> 8], start + TOP_FIELD);
  }
  gif.finish();
  return gif.bytes();
}
