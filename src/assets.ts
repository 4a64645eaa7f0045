import { readFileSync } from 'node:fs';
import { z } from 'zod';
import { packageFile } from './package-files.js';
import { decodeText } from './rules/index.js';

/** Reads a JSON file of assets/. Throws an error that names the file and what to mend in it. */
export function readAsset<Value>(name: string, schema: z.ZodType<Value>, text?: string): Value {
  try {
    return schema.parse(JSON.parse(text ?? decodeText(readFileSync(packageFile('assets', name)))));
  } catch (cause) {
    const reason = cause instanceof z.ZodError ? z.prettifyError(cause) : String(cause);
    throw new Error(`assets/${name}: ${reason}`, { cause });
  }
}
