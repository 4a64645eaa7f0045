import type { Logger } from 'pino';

/** Work that nobody awaits. A failure is logged instead of ending the process, and a shutdown waits for it. */
export interface Tasks {
  run(what: string, work: () => Promise<unknown>): void;
  /** Resolves when nothing is left, including what the running tasks go on to start. */
  drain(): Promise<void>;
}

export function createTasks(log: Logger): Tasks {
  const running = new Set<Promise<unknown>>();
  return {
    run(what, work) {
      const task = work()
        .catch((error: unknown) => log.error({ err: error }, `could not ${what}`))
        .finally(() => running.delete(task));
      running.add(task);
    },
    async drain() {
      while (running.size > 0) await Promise.all(running);
    },
  };
}
