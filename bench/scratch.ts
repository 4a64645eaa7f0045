import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** A path in a new folder that is deleted when the process exits. */
export function scratchFile(name: string): string {
  const folder = mkdtempSync(join(tmpdir(), 'mraha-'));
  process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
  return join(folder, name);
}
