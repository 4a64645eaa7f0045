export interface Loop {
  /** Cuts short the pause, if it is in one. */
  wake(): void;
  /** Resolves once the run in progress, if any, is over. */
  stop(): Promise<void>;
}

/** Runs `work`, which must not throw, again and again. It says how long to pause before its next run. */
export function repeat(work: () => Promise<number>): Loop {
  let isStopped = false;
  let wake = (): void => {};

  function pause(milliseconds: number): Promise<void> {
    return new Promise((resolve) => {
      const timer = setTimeout(resolve, milliseconds);
      wake = () => {
        clearTimeout(timer);
        setImmediate(resolve);
      };
    });
  }

  async function loop(): Promise<void> {
    while (!isStopped) {
      const milliseconds = await work();
      if (!isStopped) await pause(milliseconds);
    }
  }

  const stopped = loop();
  return {
    wake: () => wake(),
    stop() {
      isStopped = true;
      wake();
      return stopped;
    },
  };
}
