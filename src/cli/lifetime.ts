import type { Logger } from 'pino';

/** Short of the 30 seconds that the service files allow before they kill the process. */
const GRACE = 20_000;

/**
 * Keeps the process alive through stray errors, until a signal asks it to `stop`. Returns a function that
 * stops the process in the same way, with a given exit status.
 */
export function runUntilSignalled(log: Logger, stop: () => Promise<void>): (status: number) => void {
  // Node writes its own warnings to standard error, which may be on the same full disk as the log.
  process.stderr.on('error', () => {});
  process.on('unhandledRejection', (error) => log.error({ err: error }, 'a promise failed unheard'));

  let stopping = false;
  function shutDown(status: number): void {
    // A Ctrl-C arrives twice: from the terminal, and again from npm.
    if (stopping) return;
    stopping = true;
    log.info('finishing what is in flight');
    setTimeout(() => {
      log.warn('stopped with work unfinished; what was not posted will be at the next start');
      process.exit(1);
    }, GRACE);
    stop().then(
      () => process.exit(status),
      (error: unknown) => {
        log.error({ err: error }, 'could not stop cleanly');
        process.exit(1);
      },
    );
  }
  for (const signal of ['SIGTERM', 'SIGINT']) process.on(signal, () => shutDown(0));
  return shutDown;
}
