import { setTimeout as sleep } from 'node:timers/promises';

export interface Loop {
  /** Resolves once the run in progress, if any, is over. */
  stop(): Promise<void>;
}

/** Runs `work`, which must not throw, again and again. It says how long to pause before its next run. */
export function repeat(work: () => Promise<number>): Loop {
  const stopping = new AbortController();
  async function loop(): Promise<void> {
    while (!stopping.signal.aborted) {
      await sleep(await work(), undefined, { signal: stopping.signal }).catch(() => {});
    }
  }
  const stopped = loop();
  return {
    stop() {
      stopping.abort();
      return stopped;
    },
  };
}
