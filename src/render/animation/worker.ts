import { translator } from '../../language/translate.js';
import type { Game, Side, Trace } from '../../rules/index.js';
import { paintBoard } from '../board.js';
import { encodeGif } from '../raster/gif.js';
import type { SceneResult } from '../scene.js';
import { gameStoryboard, turnsStoryboard } from './storyboard.js';

export interface Replay {
  readonly of: { readonly traces: readonly Trace[] } | { readonly game: Game };
  readonly bottom: Side;
  readonly language: string;
  readonly result?: SceneResult;
}

export default function replayGif({ of, bottom, language, result }: Replay): Uint8Array {
  const t = translator(language);
  const shots =
    'game' in of ? gameStoryboard(of.game, bottom, t, result) : turnsStoryboard(of.traces, bottom, t, result);
  return encodeGif(
    shots.map(({ milliseconds, show }) => ({
      milliseconds,
      paint: (pixels) => paintBoard(pixels, show(), t),
    })),
  );
}
