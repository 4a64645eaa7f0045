import { z } from 'zod';
import type { BySide } from '../rules/index.js';
import { DAY } from '../time.js';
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

/** A game that is given up, lost on time or agreed drawn in fewer turns than this says little of its players. */
const EARLY_TURNS = 20;
export const EARLY_END_PERIOD = 30 * DAY;

export function isEarlyEnd(reason: string | null, turns: number): boolean {
  return turns < EARLY_TURNS && ['resignation', 'timeout', 'agreement'].includes(reason ?? '');
}
