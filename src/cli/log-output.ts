import type { Writable } from 'node:stream';
import type { DestinationStream } from 'pino';

const MAX_WAITING_BYTES = 1_000_000;

/**
 * A destination that loses lines rather than stop the bot, when the disk is full or nobody reads the pipe.
 * pino's own retries for ever, and blocks the exit. `onRecovery` is told how many were lost.
 */
export function lossyOutput(stream: Writable, onRecovery: (lost: number) => void): DestinationStream {
  let lost = 0;
  // The other commands end when their output fails.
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
