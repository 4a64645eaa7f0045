import { pathToFileURL } from 'node:url';
import { Piscina } from 'piscina';
import { packageFile } from '../../package-files.js';
import type { Animation } from './storyboard.js';

export interface Animator {
  gif(animation: Animation): Promise<Buffer>;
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
export function startAnimator(onError: (error: unknown) => void = () => {}): Animator {
  const pool = new Piscina<Animation, Uint8Array>({
    filename: WORKER,
    minThreads: 0,
    maxThreads: 1,
    idleTimeout: IDLE_MILLISECONDS,
    // A worker that blocks between tasks never runs the finalizers that free the canvas's memory.
    atomics: 'disabled',
    // Left alone, V8 gives a busy thread 48 MB for its garbage.
    resourceLimits: { maxYoungGenerationSizeMb: 4 },
  });
  // A worker that fails while drawing rejects that GIF. This event is for an idle worker, which the pool replaces.
  pool.on('error', onError);
  let waiting = 0;
  let closed = false;

  async function gif(animation: Animation): Promise<Buffer> {
    if (closed) throw new Error('the animator is closed');
    waiting++;
    try {
      const bytes = await pool.run(animation);
      return Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);
    } finally {
      waiting--;
    }
  }

  return {
    gif,
    waiting: () => waiting,
    close() {
      closed = true;
      return pool.destroy();
    },
  };
}
