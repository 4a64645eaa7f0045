import { setTimeout as sleep } from 'node:timers/promises';

const PATIENCE = 30_000;

/** For the waits of every action, where `expect.poll` would make an error with its stack at each try. */
export async function until(what: string, isSo: () => unknown): Promise<void> {
  for (const started = performance.now(); !(await isSo()); await sleep(3))
    if (performance.now() - started > PATIENCE) throw new Error(`gave up waiting until ${what}`);
}
