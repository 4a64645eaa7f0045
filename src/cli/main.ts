#!/usr/bin/env node
import { messageOf } from './failure.js';
import { createProgram } from './program.js';
import { withoutSecrets } from './secrets.js';

// A reader that has seen enough, such as `head`, is no error.
process.stdout.on('error', (error: NodeJS.ErrnoException) => process.exit(error.code === 'EPIPE' ? 0 : 1));

try {
  await createProgram().parseAsync();
} catch (error) {
  const line = `mraha: ${withoutSecrets(messageOf(error)).replace(/\s*\n\s*/g, ' ')}\n`;
  // Exits outright, since a connection may be half open; but only once all that was printed has left.
  process.stdout.write('', () => process.stderr.write(line, () => process.exit(1)));
}
