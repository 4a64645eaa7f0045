import type { Logger } from 'pino';

/** Short of the 30 seconds that the service files allow before they kill the process. */
const GRACE = 20_000;

/** Keeps the process alive through stray errors, until a signal asks it to `stop`. */
export function runUntilSignalled(log: Logger, stop: () => Promise<void>): void {
  process.on('unhandledRejection', (error) => log.error({ err: error }, 'a promise failed unheard'));

  let stopping = false;
  function shutDown(signal: NodeJS.Signals): void {
    // npm passes on the Ctrl-C that the terminal has already sent.
    if (stopping) return;
    stopping = true;
    log.info({ signal }, 'finishing what is in flight');
    setTimeout(() => {
      log.warn('stopped with work unfinished; what is owed is posted at the next start');
      process.exit(1);
    }, GRACE);
    stop().then(
      () => process.exit(0),
      (error: unknown) => {
        log.error({ err: error }, 'could not stop cleanly');
        process.exit(1);
      },
    );
  }
  process.on('SIGTERM', shutDown).on('SIGINT', shutDown);
}
