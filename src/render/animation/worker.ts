import { translator, type Translate } from '../../language/translate.js';
import type { Game, Trace } from '../../rules/index.js';
import { paintBoard } from '../board-picture.js';
import { encodeGif } from '../raster/gif.js';
import type { MarkedBoard, Scene } from '../scene.js';
import type { Shot } from './pace.js';
import { boardStoryboard, gameStoryboard, turnsStoryboard } from './storyboard.js';

/** What to animate, with the scene on which it ends. */
export type Animation = { readonly scene: Scene; readonly language: string } & (
  | { readonly kind: 'turns' | 'board'; readonly traces: readonly Trace[] }
  | { readonly kind: 'game'; readonly game: Game }
);

function storyboard(animation: Animation, t: Translate): Shot<MarkedBoard>[] {
  switch (animation.kind) {
    case 'turns':
      return turnsStoryboard(animation.traces, animation.scene, t);
    case 'board':
      return boardStoryboard(animation.traces, animation.scene, t);
    case 'game':
      return gameStoryboard(animation.game, animation.scene, t);
  }
}

export default function animate(animation: Animation): Uint8Array {
  const t = translator(animation.language);
  const frames = storyboard(animation, t).map(({ milliseconds, show }) => ({
    milliseconds,
    paint: (pixels: Uint8Array) => paintBoard(pixels, show(), t),
  }));
  // An animated board plays once, so that the player can think; a replay loops.
  return encodeGif(frames, { loops: animation.kind !== 'board' });
}
