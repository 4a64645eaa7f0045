import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

// Searched for, because this module runs from src/ under the tests and from dist/src/ once built.
function packageRoot(folder: string): string {
  return existsSync(join(folder, 'package.json')) ? folder : packageRoot(dirname(folder));
}

const ROOT = packageRoot(dirname(fileURLToPath(import.meta.url)));

/** The path of a file shipped with the package, whatever the working directory. */
export function packageFile(...parts: string[]): string {
  return join(ROOT, ...parts);
}
