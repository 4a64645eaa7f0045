import type { Writable } from 'node:stream';
import { pino, type DestinationStream, type Logger } from 'pino';
import { withoutSecrets } from './secrets.js';

const MAX_WAITING_BYTES = 1_000_000;

/**
 * A destination that loses lines rather than stop the bot, when the disk is full or nobody reads the pipe.
 * pino's own destination retries for ever, and blocks the exit. `onRecovery` is told how many lines were lost.
 */
export function lossyOutput(stream: Writable, onRecovery: (lost: number) => void): DestinationStream {
  let lost = 0;
  // main.ts ends the process when standard output fails, which suits every command but the bot.
  stream.removeAllListeners('error').on('error', () => {});

  function written(error?: Error | null): void {
    if (error) lost++;
    if (error || lost === 0 || stream.writableLength > 0) return;
    const count = lost;
    lost = 0;
    onRecovery(count);
  }

  return {
    write(line) {
      if (stream.writableLength > MAX_WAITING_BYTES) lost++;
      else stream.write(line, written);
    },
  };
}

/** Picks the fields of an error that are safe to log. A Discord error also carries its URL and its whole request. */
function describe(error: unknown): object {
  if (!(error instanceof Error)) return { message: String(error) };
  const { code, status } = error as { code?: unknown; status?: unknown };
  const cause = error.cause === undefined ? undefined : describe(error.cause);
  return { type: error.name, message: error.message, code, status, stack: error.stack, cause };
}

/** A JSON object a line, on standard output unless a destination is given. */
export function createLog(level: string, token?: string, destination?: DestinationStream): Logger {
  const log: Logger = pino(
    {
      level,
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (label) => ({ level: label }) },
      serializers: { err: describe },
      hooks: { streamWrite: (line) => withoutSecrets(line, token) },
    },
    destination ?? lossyOutput(process.stdout, (lost) => log.warn({ lost }, 'lines of the log were lost')),
  );
  return log;
}
