/** The worker threads: started on demand, ended when idle, and replaced when they die. */
import { Piscina } from 'piscina';
import { packageFile } from '../../package-files.js';
import type { Deadline } from './deadline.js';
import type { Job } from './worker.js';

export interface Threads {
  /** Tries again if the worker dies. */
  run(job: Job, deadline: Deadline): Promise<unknown>;
  close(): Promise<void>;
}

const ATTEMPTS = 3;
const IDLE_MS = 60_000;

export function startThreads(workers: number): Threads {
  let current: Piscina | undefined;
  let closed = false;

  function startPiscina(): Piscina {
    const piscina = new Piscina({
      filename: packageFile('dist', 'src', 'computer', 'pool', 'worker.js'),
      minThreads: 0,
      maxThreads: workers,
      idleTimeout: IDLE_MS,
      // A search allocates next to nothing, and the default heap would only be memory held.
      resourceLimits: { maxYoungGenerationSizeMb: 2, maxOldGenerationSizeMb: 64 },
    });
    // Emitted when a worker dies between jobs. The next job starts a new worker, but with no listener Node would exit.
    piscina.on('error', () => {});
    // When a worker dies while starting, piscina keeps its job queued for ever. Destroying it rejects the job.
    piscina.on('workerDestroy', () => {
      setImmediate(() => {
        if (piscina !== current || piscina.queueSize === 0) return;
        current = undefined;
        void piscina.destroy();
      });
    });
    return piscina;
  }

  return {
    async run(job, deadline) {
      for (let attempts = 1; ; attempts++) {
        if (closed) throw new Error('the computer has been closed');
        try {
          return (await (current ??= startPiscina()).run({ job, deadline })) as unknown;
        } catch (error) {
          if (attempts === ATTEMPTS) throw error;
        }
      }
    },
    async close() {
      closed = true;
      await current?.destroy();
    },
  };
}
