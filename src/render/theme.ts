import { z } from 'zod';
import { readAsset } from '../assets.js';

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

export function readTheme(text?: string): Theme {
  return readAsset('theme.json', themeSchema, text);
}

export const THEME = readTheme();
