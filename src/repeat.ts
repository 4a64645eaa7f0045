import { setTimeout as sleep } from 'node:timers/promises';

export interface Loop {
  /** Resolves once the run in progress, if any, is over. */
  stop(): Promise<void>;
}

/** Runs `work`, which must not throw, again and again with a pause between. */
export function repeat(pause: number, work: () => Promise<void>): Loop {
  const stopping = new AbortController();
  async function loop(): Promise<void> {
    while (!stopping.signal.aborted) {
      await work();
      await sleep(pause, undefined, { signal: stopping.signal }).catch(() => {});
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
