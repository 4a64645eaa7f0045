import { pathToFileURL } from 'node:url';
import { Piscina } from 'piscina';
import { packageFile } from '../../package-files.js';
import type { Game, Side, Trace } from '../../rules/index.js';
import type { SceneResult } from '../scene.js';
import type { Replay } from './worker.js';

export interface Animator {
  /** One turn, or a turn and its reply, seed by seed, in at most 15 seconds. The last may stop at a question. */
  turnsGif(traces: readonly Trace[], bottom: Side, language: string, result?: SceneResult): Promise<Buffer>;
  /** A whole game, a frame a turn. */
  gameGif(game: Game, bottom: Side, language: string, result?: SceneResult): Promise<Buffer>;
  /** How many GIFs have been asked for and are not ready yet. */
  waiting(): number;
  /** Stops the worker. GIFs that are not ready, or are asked for later, are rejected. */
  close(): Promise<void>;
}

/** Always the built file: a worker thread cannot load TypeScript, even under the tests. */
const WORKER = pathToFileURL(packageFile('dist', 'src', 'render', 'animation', 'worker.js')).href;

/** Long enough for someone to watch one replay and ask for the next. */
const IDLE_MILLISECONDS = 30_000;

/** Makes GIFs in one worker thread, which starts when first needed and gives its memory back when idle. */
export function startAnimator(): Animator {
  const pool = new Piscina<Replay, Uint8Array>({
    filename: WORKER,
    minThreads: 0,
    maxThreads: 1,
    idleTimeout: IDLE_MILLISECONDS,
    // A worker that blocks between tasks never runs the finalizers that free the canvas's memory.
    atomics: 'disabled',
    // Left alone, V8 gives a busy thread 48 MB for its garbage.
    resourceLimits: { maxYoungGenerationSizeMb: 4 },
  });
  let waiting = 0;
  let closed = false;

  async function animate(replay: Replay): Promise<Buffer> {
    if (closed) throw new Error('the animator is closed');
    waiting++;
    try {
      const bytes = await pool.run(replay);
      return Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);
    } finally {
      waiting--;
    }
  }

  return {
    turnsGif: (traces, bottom, language, result) => animate({ of: { traces }, bottom, language, result }),
    gameGif: (game, bottom, language, result) => animate({ of: { game }, bottom, language, result }),
    waiting: () => waiting,
    close() {
      closed = true;
      return pool.destroy();
    },
  };
}
