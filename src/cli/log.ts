import { pino, type DestinationStream, type Logger } from 'pino';
import { lossyOutput } from './log-output.js';
import { withoutSecrets } from './secrets.js';

/** Only these fields: a Discord error also carries its URL and its whole request, picture included. */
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
