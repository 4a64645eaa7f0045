import { translator } from '../../language/translate.js';
import { paintBoard } from '../board-picture.js';
import { encodeGif } from '../raster/gif.js';
import { storyboard, type Animation } from './storyboard.js';

export default function animate(animation: Animation): Uint8Array {
  const t = translator(animation.language);
  const frames = storyboard(animation, t).map(({ milliseconds, show }) => ({
    milliseconds,
    paint: (pixels: Uint8Array) => paintBoard(pixels, show(), t),
  }));
  // An animated board plays once, so that the player can think; a replay loops.
  return encodeGif(frames, { loops: animation.kind !== 'board' });
}
