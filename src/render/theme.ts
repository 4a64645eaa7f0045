import { readFileSync } from 'node:fs';
import { z } from 'zod';
import { packageFile } from '../package-files.js';
import { decodeText } from '../rules/index.js';

const colour = z.string().regex(/^#[0-9a-f]{6}$/i, 'expected a colour such as #8a5028');
const darkToLight = z.array(colour).min(2);

const themeSchema = z.strictObject({
  table: colour,
  ink: colour,
  text: colour,
  mutedText: colour,
  south: colour,
  north: colour,
  capture: colour,
  wood: darkToLight,
  seed: darkToLight,
  grain: z.number().min(0).max(3),
});

export type Theme = z.infer<typeof themeSchema>;

/** Throws an error that names the file and what to mend in it. */
export function readTheme(text: string): Theme {
  try {
    return themeSchema.parse(JSON.parse(text));
  } catch (cause) {
    const reason = cause instanceof z.ZodError ? z.prettifyError(cause) : String(cause);
    throw new Error(`assets/theme.json: ${reason}`, { cause });
  }
}

export const THEME = readTheme(decodeText(readFileSync(packageFile('assets', 'theme.json'))));
