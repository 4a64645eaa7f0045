import { z } from 'zod';
import type { BySide } from '../rules/index.js';
import type { RatingChange } from './game.js';

const change = z.object({ before: z.number(), after: z.number(), provisional: z.boolean() });
const changes = z.object({ south: change, north: change });

/** Null if the game was unrated, or if its stored changes are corrupt: the game itself can still be read. */
export function readRatingChanges(json: string | null): BySide<RatingChange> | null {
  try {
    return json === null ? null : changes.parse(JSON.parse(json));
  } catch {
    return null;
  }
}
